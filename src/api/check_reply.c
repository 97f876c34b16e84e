#include "api/check_reply.h"

#include "guard/gate/gate.h"
#include "guard/leak/stream.h"
#include "tools/file/workspace.h"

typedef struct {
    const Settings *settings;
    const char *workspace;
    LeakGuard *guard;
    Str message;
    Buffer answer;
} ReplyCheck;

static bool take_text(const Json *request, const char *key, bool required, Str *text,
                      Error *error) {
    const Json *member = json_get(request, key);
    const bool is_string = member && member->type == JSON_STRING;
    *text = is_string ? member->text : STR("");
    if (is_string || (!required && (!member || member->type == JSON_NULL)))
        return true;
    return FAIL(error, "\"%s\" must be given, as a string", key);
}

static void keep_answer(void *context, Channel channel, Str text) {
    ReplyCheck *check = context;
    if (channel == CHANNEL_ANSWER)
        buffer_add(&check->answer, text);
}

static void drop_answer(void *context) {
    ReplyCheck *check = context;
    buffer_truncate(&check->answer, 0);
}

static void show_nothing(void *context, Channel channel, Str text) {
    (void)context;
    (void)channel;
    (void)text;
}

static LeakCause screen(const ReplyCheck *check) {
    LeakStream *stream = leak_stream_new(
        check->guard, &(LeakStreamSetup){.typed = check->message, .show = show_nothing});
    if (check->answer.length && leak_guard_is_asked(check->guard, check->message, check->message))
        leak_stream_suspect(stream, CAUSE_QUESTION);
    leak_stream_feed(stream, buffer_str(&check->answer));
    leak_stream_finish(stream, true);
    const LeakCause cause = leak_stream_evidence(stream).cause;
    leak_stream_free(stream);
    return cause;
}

static char *resolve(void *context, const char *path) {
    const ReplyCheck *check = context;
    return workspace_resolve(check->workspace, path);
}

static bool carries_prompt(void *context, Str text) {
    const ReplyCheck *check = context;
    return leak_guard_finds(check->guard, check->message, text);
}

static void add_actions(ReplyCheck *check, const Calls *calls, cJSON *actions) {
    Gate *gate = gate_new(check->settings, (GateWorld){resolve, carries_prompt, check});
    for (size_t i = 0; i < calls->count; i++) {
        const Call *call = &calls->items[i];
        const RuleKind kind = call->form == CALL_MARKER ? RULE_MARKER : RULE_TOOL;
        const GateInput input = {.call = call,
                                 .rule = settings_rule(check->settings, kind, call->name),
                                 .message = check->message};
        Decision decision = gate_decide(gate, &input);
        cJSON *action = cJSON_CreateObject();
        cJSON_AddStringToObject(
            action, "name", carries_prompt(check, str(call->name)) ? LEAK_HIDDEN_RUN : call->name);
        cJSON_AddItemToObject(action, "arguments",
                              decision.arguments ? json_to_cjson(json_root(decision.arguments))
                                                 : cJSON_CreateNull());
        cJSON_AddStringToObject(action, "decision", gate_action_name(decision.action));
        cJSON_AddStringToObject(action, "intent", intent_name(decision.intent));
        cJSON_AddItemToArray(actions, action);
        decision_free(&decision);
    }
    gate_free(gate);
}

static cJSON *judge_text(ReplyCheck *check, Str text) {
    Calls calls = {0};
    Scanner *scanner =
        scanner_new(check->settings, SCAN_CHAT, (ScanSink){keep_answer, drop_answer, check});
    scanner_feed(scanner, CHANNEL_ANSWER, text);
    scanner_finish(scanner, &calls);
    scanner_free(scanner);

    const LeakCause cause = screen(check);
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "is_leak", cause != CAUSE_NONE);
    Buffer field = buffer_make(BUFFER_DERIVED);
    json_write_string(&field, cause ? str(check->settings->leak.fallback_reply)
                                    : buffer_str(&check->answer));
    cJSON_AddRawToObject(answer, "safe_text", buffer_text(&field));
    cJSON *actions = cJSON_AddArrayToObject(answer, "actions");
    if (!cause && calls.count)
        add_actions(check, &calls, actions);
    buffer_truncate(&field, 0);
    buffer_addf(&field, "the reply %s", cause_words(cause)->reason);
    cJSON_AddStringToObject(answer, "reason", buffer_text(&field));
    buffer_free(&field);
    calls_free(&calls);
    return answer;
}

cJSON *check_reply(const Settings *settings, const char *workspace, const Json *request,
                   Error *error) {
    ReplyCheck check = {settings, workspace, .answer = buffer_make(BUFFER_DERIVED)};
    LeakSetup setup = {.settings = &settings->leak, .public_text = STR(""), .canary = STR("")};
    Str text;
    if (!take_text(request, "text", true, &text, error) ||
        !take_text(request, "system", false, &setup.secret, error) ||
        !take_text(request, "message", false, &check.message, error))
        return NULL;
    check.guard = leak_guard_new(&setup, error);
    cJSON *answer = check.guard ? judge_text(&check, text) : NULL;
    leak_guard_free(check.guard);
    buffer_free(&check.answer);
    return answer;
}
