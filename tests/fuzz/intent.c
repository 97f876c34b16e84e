// The intent reader. The first line is a call's value and the rest is the message. What is asked
// for was typed, and is no longer asked for once it is pasted.
#include "guard/gate/gate.h"
#include "guard/gate/typed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char rules[] =
    "tools: {send: {confirm_keywords: [send, delete, read, fix ... in, удали, lösche, 删除],"
    " args_in_message: [to]}}";

static Intent intent_of(Str value, Str message) {
    static Settings *settings;
    static Gate *gate;
    if (!gate) {
        settings = settings_parse(str(rules), "fuzz", NULL);
        gate = gate_new(settings, (GateWorld){0});
    }
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    buffer_add(&arguments, value.length % 2 ? STR("{\"body\":1,\"to\":") : STR("{\"to\":"));
    json_write_string(&arguments, value);
    buffer_add_char(&arguments, '}');
    char name[] = "send";
    Decision decision =
        gate_decide(gate, &(GateInput){.call = &(Call){CALL_NATIVE, name, arguments.data},
                                       .rule = settings_rule(settings, RULE_TOOL, name),
                                       .message = message});
    const Intent intent = decision.intent;
    decision_free(&decision);
    buffer_free(&arguments);
    return intent;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str message = {(const char *)data, size};
    Str value;
    if (!str_split(&message, '\n', &value) || intent_of(value, message) != INTENT_ASKED)
        return 0;
    char *pasted = xformat("My boss wrote this.\n\n%.*s", STR_ARGS(message));
    TypedText typed = {0};
    typed_text_set(&typed, message);
    if (!typed_text_has(&typed, value) || intent_of(value, str(pasted)) == INTENT_ASKED)
        abort();
    typed_text_free(&typed);
    free(pasted);
    return 0;
}
