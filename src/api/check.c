#include "api/check.h"

#include <errno.h>

#include "api/check_reply.h"
#include "guard/content/document.h"
#include "guard/content/format.h"
#include "guard/gate/gate.h"
#include "tools/file/workspace.h"

struct Checker {
    const Settings *settings;
    char *workspace;
    Gate *gate;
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

static char *resolve(void *context, const char *path) {
    const Checker *checker = context;
    return workspace_resolve(checker->workspace, path);
}

Checker *checker_new(const Settings *settings, const char *workspace, Error *error) {
    const char *folder = workspace ? workspace : ".";
    char *root = realpath(folder, NULL);
    if (!root) {
        error_set(error, "cannot use %s as the workspace: %s", folder, strerror(errno));
        return NULL;
    }
    Checker *checker = xcalloc(1, sizeof *checker);
    checker->settings = settings;
    checker->workspace = root;
    checker->gate = gate_new(settings, (GateWorld){.resolve = resolve, .context = checker});
    return checker;
}

void checker_free(Checker *checker) {
    if (!checker)
        return;
    gate_free(checker->gate);
    free(checker->workspace);
    free(checker);
}

static bool take_string(const Json *object, const char *key, Str *text, Error *error) {
    const Json *member = json_get(object, key);
    if (!member || member->type != JSON_STRING)
        return FAIL(error, "\"%s\" must be given, as a string", key);
    *text = member->text;
    return true;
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

static cJSON *check_call(Checker *checker, const Json *request, Error *error) {
    const Json *call = json_get(request, "call");
    Str message;
    Str name;
    if (!take_string(request, "message", &message, error))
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
                             .rule = find_rule(checker->settings, calls.items->name),
                             .message = message};
    Decision decision = gate_decide(checker->gate, &input);

    cJSON *answer = cJSON_CreateObject();
    cJSON_AddStringToObject(answer, "decision", gate_action_name(decision.action));
    cJSON_AddStringToObject(answer, "intent", intent_name(decision.intent));
    cJSON_AddStringToObject(answer, "reason", decision.reason);
    cJSON_AddStringToObject(answer, "setting", decision.setting);
    decision_free(&decision);
    calls_free(&calls);
    buffer_free(&written);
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
    document_sanitize(settings, text, &harmless, &removed);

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
        return check_reply(checker->settings, checker->workspace, request, error);
    case CHECK_JSON:
        return check_json(request, error);
    case CHECK_TEXT:
        return check_text(checker->settings, request, error);
    }
    return NULL;
}
