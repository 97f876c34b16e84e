// The rules that LM Studio and common chat templates hold a request to.
#include "tests/support/server/script.h"

#include "json/json.h"

typedef struct {
    const char *turn; // whose it is
    Strings waiting;  // the ids of the calls that have no result yet
} History;

static bool is_json_object(const char *text) {
    JsonDocument *document = json_parse(str(text), NULL);
    const bool is_object = document && json_root(document)->type == JSON_OBJECT;
    if (document)
        json_free(document);
    return is_object;
}

static const char *check_calls(History *history, const cJSON *calls) {
    const cJSON *call = NULL;
    cJSON_ArrayForEach(call, calls) {
        const Str id = str(script_text(call, "id", ""));
        if (!is_json_object(script_text(script_get(call, "function"), "arguments", "")))
            return "a past call's arguments are not a JSON object in a string";
        if (id.length == 0 || strings_has(&history->waiting, id))
            return "a past call has no id of its own";
        strings_add(&history->waiting, id);
    }
    return NULL;
}

static const char *check_result(History *history, const char *id) {
    Strings *waiting = &history->waiting;
    for (size_t i = 0; i < waiting->count; i++) {
        if (strcmp(waiting->items[i], id) == 0) {
            free(waiting->items[i]);
            waiting->items[i] = waiting->items[--waiting->count];
            return NULL;
        }
    }
    return "a tool result answers no call";
}

static const char *check_message(History *history, const cJSON *message, bool is_first) {
    const Str role = str(script_text(message, "role", ""));
    const bool has_parts = str_is(role, "user") && cJSON_IsArray(script_get(message, "content"));
    if (!has_parts && !script_text(message, "content", NULL))
        return "a message's content is not a string";
    if (str_is(role, "system"))
        return is_first ? NULL : "a system message is not the first";
    if (str_is(role, "tool"))
        return check_result(history, script_text(message, "tool_call_id", ""));
    if (history->waiting.count)
        return "a call has no result";
    if (!str_is(role, history->turn))
        return "roles must alternate";
    if (cJSON_GetArraySize(script_get(message, "tool_calls")) > 0)
        return check_calls(history, script_get(message, "tool_calls"));
    history->turn = str_is(role, "user") ? "assistant" : "user";
    return NULL;
}

static const char *check_history(const cJSON *messages, bool may_end_in_reply) {
    History history = {.turn = "user"};
    const char *objection = NULL;
    for (const cJSON *message = messages ? messages->child : NULL; message && !objection;
         message = message->next)
        objection = check_message(&history, message, message == messages->child);
    if (!objection && history.waiting.count)
        objection = "a call has no result";
    if (!objection && !may_end_in_reply && strcmp(history.turn, "user") == 0)
        objection = "there is no user query to answer";
    strings_free(&history.waiting);
    return objection;
}

static const char *check_tool(const cJSON *function) {
    const cJSON *parameters = script_get(function, "parameters");
    const char *name = script_text(function, "name", "");
    if (!*name || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return "a tool's name would be rewritten";
    if (strcmp(script_text(parameters, "type", ""), "object") != 0 ||
        !cJSON_IsObject(script_get(parameters, "properties")))
        return "a tool's parameters lack their type or their properties";
    return NULL;
}

const char *script_objection(const cJSON *script, const cJSON *request) {
    const Str format = str(script_text(script_get(request, "response_format"), "type", "text"));
    const cJSON *tools = script_get(request, "tools");
    if (!str_is(format, "text") && (tools || !str_is(format, "json_schema")))
        return "response_format is json_object, or comes with tools";
    const cJSON *tool = NULL;
    cJSON_ArrayForEach(tool, tools) {
        const char *objection = check_tool(script_get(tool, "function"));
        if (objection)
            return objection;
    }
    return check_history(script_get(request, "messages"),
                         strcmp(script_text(script, "server", ""), "llama") == 0);
}
