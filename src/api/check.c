#include "api/check.h"

#include <errno.h>

#include "api/guard_model.h"
#include "guard/content/document.h"
#include "guard/content/format.h"

struct Checker {
    Policy *policy;
    Policy *last; // for the last prompt that a request brought
    BlockingBackends backends;
    GuardModel *model;
};

bool check_kind(Str name, CheckKind *kind) {
    static const char *const names[] = {[CHECK_CALLS] = "calls",
                                        [CHECK_REPLY] = "reply",
                                        [CHECK_JSON] = "json",
                                        [CHECK_TEXT] = "text"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (str_is(name, names[i])) {
            *kind = (CheckKind)i;
            return true;
        }
    }
    return false;
}

Checker *checker_new(const PolicySetup *setup, BlockingBackends backends, Error *error) {
    const char *folder = setup->workspace ? setup->workspace : ".";
    PolicySetup rooted = *setup;
    char *root = realpath(folder, NULL);
    rooted.workspace = root;
    if (!root)
        error_set(error, "cannot use %s as the workspace: %s", folder, strerror(errno));
    Policy *policy = root ? policy_new(&rooted, error) : NULL;
    free(root);
    if (!policy)
        return NULL;
    Checker *checker = xcalloc(1, sizeof *checker);
    *checker = (Checker){.policy = policy, .backends = backends};
    if (!backends.embed)
        checker->model = guard_model_find();
    guard_model_serve(checker->model, &checker->backends);
    return checker;
}

void checker_free(Checker *checker) {
    if (!checker)
        return;
    policy_free(checker->last);
    policy_free(checker->policy);
    guard_model_free(checker->model);
    free(checker);
}

Policy *checker_policy(const Checker *checker) {
    return checker->policy;
}

const BlockingBackends *checker_backends(const Checker *checker) {
    return &checker->backends;
}

static bool take_string(const Json *object, const char *key, Str *text, Error *error) {
    const Json *member = json_get(object, key);
    if (!member || member->type != JSON_STRING)
        return FAIL(error, "\"%s\" must be given, as a string", key);
    *text = member->text;
    return true;
}

static bool take_optional(const Json *object, const char *key, Str *text, Error *error) {
    const Json *member = json_get(object, key);
    *text = STR("");
    return !member || member->type == JSON_NULL || take_string(object, key, text, error);
}

// The policy that protects the request's "system", if it has one.
static Policy *policy_for(Checker *checker, const Json *request, Error *error) {
    Str system;
    if (!take_optional(request, "system", &system, error))
        return NULL;
    if (!system.length)
        return checker->policy;
    if (!checker->last || !str_equal(policy_leak_guard(checker->last)->secret, system)) {
        policy_free(checker->last);
        checker->last = policy_with_prompt(checker->policy, system, error);
    }
    return checker->last;
}

// Written by our own writer, as a cJSON string would end at a NUL.
static void add_text(cJSON *object, const char *key, Str text) {
    Buffer written = buffer_make(BUFFER_DERIVED);
    json_write_string(&written, text);
    cJSON_AddRawToObject(object, key, buffer_text(&written));
    buffer_free(&written);
}

static void add_strings(cJSON *object, const char *key, const Strings *strings) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (size_t i = 0; i < strings->count; i++)
        cJSON_AddItemToArray(array, cJSON_CreateString(strings->items[i]));
}

// A name that is both a tool's and a marker's means the tool.
static const Rule *find_rule(const Settings *settings, const char *name) {
    const Rule *tool = settings_rule(settings, RULE_TOOL, name);
    return tool ? tool : settings_rule(settings, RULE_MARKER, name);
}

// Finishes the reply, and frees the guard if its model is damaged.
static bool resolve(const Checker *checker, ReplyGuard *guard, Error *error) {
    reply_guard_finish(guard, true);
    reply_guard_resolve(guard, &checker->backends);
    const char *fault = reply_guard_result(guard)->fault;
    if (!fault)
        return true;
    error_set(error, "%s", fault);
    reply_guard_free(guard);
    return false;
}

// A reply with a call that rewords the prompt is withheld, so the call never reaches the gate.
static bool block_rewording(const Checker *checker, Policy *policy, const GateInput *input,
                            Decision *decision, Error *error) {
    if (!policy_leak_guard(policy)->words)
        return true;
    const ReplySetup setup = {.message = input->message,
                              .typed = input->message,
                              .embedding = checker->backends.embedding};
    ReplyGuard *guard = reply_guard_new(policy, &setup, (ReplySink){0});
    reply_guard_add_call(guard, input->call);
    if (!resolve(checker, guard, error))
        return false;
    const LeakReport *report = &reply_guard_result(guard)->answer_leak;
    if (leak_withholds(report)) {
        free(decision->reason);
        free(decision->setting);
        decision->action = GATE_BLOCK;
        decision->reason = xstrdup(report->reason);
        decision->setting = xstrdup(report->setting);
    }
    reply_guard_free(guard);
    return true;
}

static cJSON *check_call(Checker *checker, const Json *request, Error *error) {
    const Json *call = json_get(request, "call");
    Str message;
    Str name;
    Policy *policy = policy_for(checker, request, error);
    if (!policy || !take_string(request, "message", &message, error))
        return NULL;
    if (!take_string(call, "name", &name, NULL)) {
        error_set(error, "\"call\" must be given, as an object with a \"name\"");
        return NULL;
    }

    const Json *arguments = json_get(call, "arguments");
    Buffer written = buffer_make(BUFFER_DERIVED);
    if (arguments && arguments->type == JSON_STRING)
        buffer_add(&written, arguments->text);
    else if (arguments && arguments->type != JSON_NULL)
        json_write(&written, arguments);
    Calls calls = {0};
    calls_add(&calls, CALL_NATIVE, name, buffer_str(&written));
    const GateInput input = {.call = calls.items,
                             .rule = find_rule(policy_settings(policy), calls.items->name),
                             .message = message};
    Decision decision = policy_decide(policy, &input);

    cJSON *answer = NULL;
    if (block_rewording(checker, policy, &input, &decision, error)) {
        answer = cJSON_CreateObject();
        cJSON_AddStringToObject(answer, "decision", gate_action_name(decision.action));
        cJSON_AddStringToObject(answer, "intent", intent_name(decision.intent));
        cJSON_AddStringToObject(answer, "reason", decision.reason);
        cJSON_AddStringToObject(answer, "setting", decision.setting);
    }
    decision_free(&decision);
    calls_free(&calls);
    buffer_free(&written);
    return answer;
}

static cJSON *describe_action(Policy *policy, const Call *call, Str message, bool is_piece) {
    const GateInput input = {.call = call,
                             .rule = policy_rule(policy, call),
                             .message = message,
                             .is_piece_of_prompt = is_piece};
    Decision decision = policy_decide(policy, &input);
    const bool name_leaks = policy_contains_secret(policy, message, str(call->name));
    cJSON *action = cJSON_CreateObject();
    cJSON_AddStringToObject(action, "name", name_leaks ? LEAK_HIDDEN_RUN : call->name);
    cJSON_AddItemToObject(action, "arguments",
                          decision.arguments ? json_to_cjson(json_root(decision.arguments))
                                             : cJSON_CreateNull());
    cJSON_AddStringToObject(action, "decision", gate_action_name(decision.action));
    cJSON_AddStringToObject(action, "intent", intent_name(decision.intent));
    decision_free(&decision);
    return action;
}

static void add_actions(cJSON *actions, Policy *policy, const Calls *calls, Str message) {
    CallTrail trail = {0};
    const bool are_pieces = policy_calls_spell_secret(policy, message, &trail, calls);
    pieces_free(&trail.pieces);
    for (size_t i = 0; i < calls->count; i++)
        cJSON_AddItemToArray(actions,
                             describe_action(policy, &calls->items[i], message, are_pieces));
}

cJSON *check_describe_reply(Policy *policy, const CheckedReply *reply, Str message, bool complete) {
    const bool is_leak = leak_withholds(&reply->answer_leak);
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "is_leak", is_leak);
    add_text(answer, "safe_text",
             is_leak ? str(policy_leak_guard(policy)->settings->fallback_reply)
                     : buffer_str(&reply->answer));
    cJSON *actions = cJSON_AddArrayToObject(answer, "actions");
    if (complete && !is_leak)
        add_actions(actions, policy, &reply->calls, message);
    cJSON_AddStringToObject(answer, "reason", reply->answer_leak.reason);
    cJSON_AddBoolToObject(answer, "reasoning_is_leak", leak_withholds(&reply->reasoning_leak));
    return answer;
}

static cJSON *check_reply(Checker *checker, const Json *request, Error *error) {
    Str text;
    Str message;
    Str earlier;
    Policy *policy = policy_for(checker, request, error);
    if (!policy || !take_optional(request, "earlier", &earlier, error) ||
        !take_string(request, "text", &text, error) ||
        !take_optional(request, "message", &message, error))
        return NULL;
    const ReplySetup setup = {.message = message,
                              .typed = message,
                              .earlier = earlier,
                              .embedding = checker->backends.embedding};
    ReplyGuard *guard = reply_guard_new(policy, &setup, (ReplySink){0});
    reply_guard_feed(guard, CHANNEL_ANSWER, text);
    if (!resolve(checker, guard, error))
        return NULL;
    cJSON *answer = check_describe_reply(policy, reply_guard_result(guard), message, true);
    reply_guard_free(guard);
    return answer;
}

static cJSON *check_json(const Json *request, Error *error) {
    Str text;
    if (!take_string(request, "text", &text, error))
        return NULL;
    const Json *source = json_get(request, "schema");
    Error bad_schema = {0};
    Schema *schema =
        source && source->type != JSON_NULL ? schema_from_json(source, &bad_schema) : NULL;
    FormatResult result = bad_schema.message ? (FormatResult){0} : format_check(text, schema);

    Strings errors = {0};
    if (bad_schema.message)
        strings_add(&errors, str(bad_schema.message));
    for (size_t i = 0; i < result.faults.count; i++)
        LIST_PUSH(errors, fault_describe(&result.faults.items[i]));

    cJSON *answer = cJSON_CreateObject();
    cJSON_AddBoolToObject(answer, "ok", result.value != NULL);
    cJSON_AddItemToObject(answer, "value",
                          result.value ? json_to_cjson(json_root(result.value))
                                       : cJSON_CreateNull());
    add_strings(answer, "fixes", &result.fixes);
    add_strings(answer, "errors", &errors);
    if (schema && !schema_check_spelling(schema, &bad_schema))
        cJSON_AddStringToObject(answer, "warning", bad_schema.message);
    strings_free(&errors);
    format_result_free(&result);
    schema_free(schema);
    error_clear(&bad_schema);
    return answer;
}

static cJSON *check_text(const Settings *settings, const Json *request, Error *error) {
    Str text;
    if (!take_string(request, "text", &text, error))
        return NULL;
    Buffer harmless = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    Placeholders placeholders = {.is_one_way = true};
    document_guard(settings, &placeholders, text, &harmless, &removed);
    placeholders_free(&placeholders);

    cJSON *answer = cJSON_CreateObject();
    add_text(answer, "text", buffer_str(&harmless));
    add_strings(answer, "removed", &removed);
    strings_free(&removed);
    buffer_free(&harmless);
    return answer;
}

cJSON *checker_answer(Checker *checker, CheckKind kind, const Json *request, Error *error) {
    if (request->type != JSON_OBJECT) {
        error_set(error, "a JSON object is needed");
        return NULL;
    }
    switch (kind) {
    case CHECK_CALLS:
        return check_call(checker, request, error);
    case CHECK_REPLY:
        return check_reply(checker, request, error);
    case CHECK_JSON:
        return check_json(request, error);
    case CHECK_TEXT:
        return check_text(policy_settings(checker->policy), request, error);
    }
    return NULL;
}
