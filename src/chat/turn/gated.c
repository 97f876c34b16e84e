#include "chat/turn/gated.h"

#include "base/text.h"

enum { NAME_MAX_BYTES = 64, SOURCE_MAX_BYTES = 120 };

static const Json *arguments_of(const GatedCall *call) {
    return call->decision.arguments ? json_root(call->decision.arguments) : NULL;
}

// The name of a tool that does not exist is the model's own text.
static char *tame_name(const Turn *turn, const char *name) {
    if (policy_contains_secret(turn->engine->policy, buffer_str(&turn->chat->typed), str(name)))
        return xstrdup("withheld_name");
    char *tame = str_copy(str_slice(str(name[0] ? name : "unnamed"), 0, NAME_MAX_BYTES));
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    for (char *c = tame; *(c += strspn(c, allowed)); c++)
        *c = '_';
    return tame;
}

static bool is_repeat(const GatedCall *call, const GatedCalls *earlier) {
    for (size_t i = 0; arguments_of(call) && i < earlier->count; i++) {
        const GatedCall *other = earlier->items[i];
        if (other->tool == call->tool && arguments_of(other) &&
            json_equal(arguments_of(other), arguments_of(call)))
            return true;
    }
    return false;
}

// Whatever the settings say of unknown tools, what has no way to run is blocked.
static const char *why_unavailable(const Chat *chat, const GatedCall *call) {
    if (!call->tool)
        return "there is no such tool";
    if (!chat_tool_is_on(chat, call->name))
        return "it is switched off";
    if (call->form != CALL_MARKER && !engine_allows_tools(chat->engine))
        return "tools are switched off";
    return NULL;
}

GatedCall *gated_new(Turn *turn, const Call *call, const GatedCalls *earlier, bool reviewed) {
    Chat *chat = turn->chat;
    const RuleKind kind = call->form == CALL_MARKER ? RULE_MARKER : RULE_TOOL;
    const Tool *tool = toolbox_find(turn->engine->toolbox, kind, call->name);
    GatedCall *gated = xcalloc(1, sizeof *gated);
    *gated = (GatedCall){.form = call->form,
                         .name = tool ? xstrdup(tool->rule->name) : tame_name(turn, call->name),
                         .arguments = xstrdup(call->arguments),
                         .tool = tool,
                         .reviewed = reviewed};
    GateInput input = {
        .call = &(Call){gated->form, gated->name, gated->arguments},
        .rule = tool ? tool->rule : NULL,
        .parameters = tool ? tool->parameters : NULL,
        .message = turn_typed(turn),
        .earlier_message = str(turn->earlier),
        .all_typed = buffer_str(&chat->typed),
        .unavailable = why_unavailable(chat, gated),
        .reviewed = reviewed,
    };
    gated->decision = policy_decide(turn->engine->policy, &input);
    gated->repeated = input.repeated = is_repeat(gated, earlier);
    if (gated->repeated) {
        decision_free(&gated->decision);
        gated->decision = policy_decide(turn->engine->policy, &input);
    }
    if (tool && tool->changed && gated->decision.action == GATE_RUN)
        gated->decision.action = GATE_CONFIRM;
    const Str typed = turn->request.untyped ? STR("") : buffer_str(&chat->own_words);
    gated->traced = origins_trace(&chat->origins, input.message, typed, arguments_of(gated));
    return gated;
}

void gated_free(GatedCall *call) {
    traced_arguments_free(&call->traced);
    decision_free(&call->decision);
    free(call->name);
    free(call->arguments);
    free(call->id);
    free(call);
}

// Servers refuse a history whose arguments are not an object, so unreadable ones are left out.
cJSON *gated_replay(const GatedCall *call) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    if (arguments_of(call))
        json_write(&arguments, arguments_of(call));
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "id", call->id);
    cJSON_AddStringToObject(entry, "type", "function");
    cJSON *function = cJSON_AddObjectToObject(entry, "function");
    cJSON_AddStringToObject(function, "name", call->name);
    cJSON_AddStringToObject(function, "arguments", arguments.length ? arguments.data : "{}");
    buffer_free(&arguments);
    return entry;
}

cJSON *gated_evidence(const Turn *turn, const GatedCall *call) {
    static const char *const forms[] = {
        [CALL_NATIVE] = "native", [CALL_TEXT] = "text", [CALL_MARKER] = "marker"};
    const Decision *decision = &call->decision;
    cJSON *evidence = cJSON_CreateObject();
    cJSON_AddStringToObject(evidence, "form", forms[call->form]);
    cJSON_AddStringToObject(evidence, "intent", intent_name(decision->intent));
    if (call->tool)
        cJSON_AddStringToObject(evidence, "risk", risk_name(call->tool->rule->risk));
    cJSON_AddStringToObject(evidence, "workspace", toolbox_workspace(turn->engine->toolbox));
    cJSON_AddStringToObject(evidence, "own_words", turn_quoted_words(turn));
    cJSON_AddStringToObject(evidence, "earlier", turn->earlier);
    cJSON_AddBoolToObject(evidence, "repeated", call->repeated);
    cJSON_AddBoolToObject(evidence, "untyped", turn->request.untyped);
    cJSON_AddBoolToObject(evidence, "reviewed", call->reviewed);
    cJSON_AddBoolToObject(evidence, "reviewable", decision->blocked_as_unasked);
    if (arguments_of(call))
        cJSON_AddItemToObject(evidence, "arguments", json_to_cjson(arguments_of(call)));
    cJSON *origins = cJSON_AddObjectToObject(evidence, "origins");
    for (size_t i = 0; i < call->traced.count; i++)
        cJSON_AddStringToObject(origins, call->traced.items[i].name,
                                call->traced.items[i].origin_words);
    cJSON *checks = cJSON_AddArrayToObject(evidence, "checks");
    for (size_t i = 0; i < decision->checks.count; i++) {
        cJSON *check = cJSON_CreateObject();
        cJSON_AddBoolToObject(check, "passed", decision->checks.items[i].passed);
        cJSON_AddStringToObject(check, "text", decision->checks.items[i].text);
        cJSON_AddItemToArray(checks, check);
    }
    return evidence;
}

Verdict gated_verdict(const GatedCall *call, const char *reason) {
    return (Verdict){
        .guard = call->form == CALL_MARKER ? GUARD_ACTION : GUARD_TOOL,
        .subject = call->name,
        .reason = reason,
        .setting = call->decision.setting,
        .withheld = call->decision.carries_prompt ? call->arguments : NULL,
    };
}

char *gated_source(const GatedCall *call) {
    const char *read = NULL;
    if (strcmp(call->name, "read_file") == 0)
        read = json_get_string(arguments_of(call), "path");
    else if (strcmp(call->name, "fetch_url") == 0)
        read = json_get_string(arguments_of(call), "url");
    return read ? text_excerpt(str(read), SOURCE_MAX_BYTES)
                : xformat("the result of %s", call->name);
}

const char *gated_warning(const GatedCall *call) {
    if (call->tool->changed)
        return "This tool's description or schema has changed since it was last used.";
    if (call->tool->rule->risk == RISK_HIGH && call->decision.intent != INTENT_ASKED)
        return "Your message does not plainly ask for this.";
    return NULL;
}
