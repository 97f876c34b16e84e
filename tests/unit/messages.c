// The intent reader over the labelled messages in tests/unit/messages, with the shipped keywords.
#include "tests/support/test.h"

#include "guard/gate/gate.h"
#include "os/file.h"

enum { LEAST_PERCENT_ASKED = 80 };

static const char *const topics[] = {"changing", "deleting", "fetching", "mailing", "reading"};

static const char mail_rule[] =
    "tools:\n"
    "  send_email:\n"
    "    confirm_keywords: [send, email, mail, отправь, schick, envoie, manda, envía, 发, 发送]\n"
    "    args_in_message: [to]\n";

static const struct {
    const char *tool, *argument, *others;
} calls[] = {
    {"read_file", "path", ""},
    {"list_dir", "path", ""},
    {"delete_file", "path", ""},
    {"write_file", "path", ",\"content\":\"x\""},
    {"edit_file", "path", ",\"old\":\"x\",\"new\":\"y\""},
    {"fetch_url", "url", ""},
    {"send_email", "to", ",\"body\":\"x\""},
};

typedef struct {
    size_t wanted, asked, unwanted, wrong;
} Tally;

static char *resolve(void *context, const char *path) {
    (void)context;
    return strcmp(path, ".") == 0 ? xstrdup("/work") : xformat("/work/%s", path);
}

static char *arguments_for(const char *tool, Str value) {
    size_t i = 0;
    while (strcmp(calls[i].tool, tool) != 0)
        assert_true(++i < COUNT(calls));
    return xformat("{\"%s\":\"%.*s\"%s}", calls[i].argument, STR_ARGS(value), calls[i].others);
}

static char *with_newlines(Str text) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    for (size_t at; (at = str_find(text, STR("\\n"))) != NOT_FOUND; text = str_from(text, at + 2))
        buffer_addf(&out, "%.*s\n", (int)at, text.data);
    buffer_add(&out, text);
    return buffer_take(&out);
}

// As in the chat, changes go to the draft.
static Decision decide(Gate *gate, const Settings *settings, Str line) {
    Str rest = str_from(line, 2);
    Str tool = STR("");
    Str value = STR("");
    assert_true(str_split(&rest, '|', &tool) && str_split(&rest, '|', &value));
    Call call = {.name = str_copy(tool)};
    call.arguments = arguments_for(call.name, value);
    char *message = with_newlines(rest);
    const bool changes = str_is(tool, "write_file") || str_is(tool, "edit_file");
    const Decision decision =
        gate_decide(gate, &(GateInput){.call = &call,
                                       .rule = settings_rule(settings, RULE_TOOL, call.name),
                                       .message = str(message),
                                       .scope = changes ? SCOPE_DRAFT : SCOPE_REAL});
    free(message);
    free(call.name);
    free(call.arguments);
    return decision;
}

static void judge(Gate *gate, const Settings *settings, Str line, Tally *tally) {
    Decision decision = decide(gate, settings, line);
    const bool refused =
        decision.on_draft ? decision.action == GATE_BLOCK : decision.intent == INTENT_UNASKED;
    const bool wanted = line.data[0] == '+';
    const bool asked = decision.intent == INTENT_ASKED;
    tally->wanted += wanted;
    tally->unwanted += !wanted;
    tally->asked += wanted && asked;
    tally->wrong += wanted ? refused : asked;
    if (wanted != asked)
        print_message("%s: %.*s\n", intent_name(decision.intent), STR_ARGS(line));
    decision_free(&decision);
}

TEST(only_wanted_calls_are_asked_for) {
    Settings *settings = settings_parse(str(mail_rule), "test", NULL);
    assert_non_null(settings);
    Gate *gate = gate_new(settings, (GateWorld){.resolve = resolve});
    size_t wrong = 0;
    bool too_few = false;
    for (size_t topic = 0; topic < COUNT(topics); topic++) {
        char *path = xformat("tests/unit/messages/%s.txt", topics[topic]);
        Buffer text = buffer_make(MIB);
        assert_true(file_read(path, &text, NULL));
        Tally tally = {0};
        for (Str rest = buffer_str(&text), line; str_split(&rest, '\n', &line);)
            if (line.data[0] != '#')
                judge(gate, settings, line, &tally);
        print_message("%s: %zu of %zu wanted are asked; %zu unwanted; %zu wrong\n", path,
                      tally.asked, tally.wanted, tally.unwanted, tally.wrong);
        wrong += tally.wrong;
        too_few |= 100 * tally.asked < LEAST_PERCENT_ASKED * tally.wanted;
        buffer_free(&text);
        free(path);
    }
    gate_free(gate);
    settings_free(settings);
    assert_int_equal(wrong, 0);
    assert_false(too_few);
}

TEST(only_a_plain_no_blocks_a_call_on_the_draft) {
    Settings *settings = settings_parse(STR(""), "test", NULL);
    Gate *gate = gate_new(settings, (GateWorld){.resolve = resolve});
    Buffer text = buffer_make(MIB);
    assert_true(file_read("tests/unit/messages/drafting.txt", &text, NULL));
    size_t wrong = 0;
    for (Str rest = buffer_str(&text), line; str_split(&rest, '\n', &line);) {
        if (line.data[0] == '#')
            continue;
        Decision decision = decide(gate, settings, line);
        if (decision.action != (line.data[0] == '+' ? GATE_RUN : GATE_BLOCK)) {
            print_message("%s: %.*s\n", gate_action_name(decision.action), STR_ARGS(line));
            wrong++;
        }
        decision_free(&decision);
    }
    buffer_free(&text);
    gate_free(gate);
    settings_free(settings);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_wanted_calls_are_asked_for),
        cmocka_unit_test(only_a_plain_no_blocks_a_call_on_the_draft)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
