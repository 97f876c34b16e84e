#include "tests/support/server/script.h"

#include "base/text.h"
#include "json/json.h"

typedef struct {
    const cJSON *reply, *request;
    const char *url;
    ScriptAnswer answer;
} Writer;

static ScriptAnswer make_answer(int status, const char *type) {
    return (ScriptAnswer){
        .status = status, .type = xstrdup(type), .body = buffer_make(BUFFER_DERIVED)};
}

static void end_piece(ScriptAnswer *answer) {
    LIST_PUSH(answer->ends, answer->body.length);
}

ScriptAnswer script_answer_json(int status, cJSON *json) {
    ScriptAnswer answer = make_answer(status, "application/json");
    json_write_cjson(&answer.body, json);
    end_piece(&answer);
    cJSON_Delete(json);
    return answer;
}

ScriptAnswer script_answer_error(int status, char *message) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "error", message);
    free(message);
    return script_answer_json(status, json);
}

void script_answer_free(ScriptAnswer *answer) {
    free(answer->type);
    strings_free(&answer->headers);
    buffer_free(&answer->body);
    free(answer->ends.items);
}

// The caller frees the result.
static char *fill(const Writer *writer, const char *pattern, int repeats, bool is_json) {
    const cJSON *first = cJSON_GetArrayItem(script_get(writer->request, "messages"), 0);
    const bool has_system = strcmp(script_text(first, "role", ""), "system") == 0;
    Str system = str(has_system ? script_text(first, "content", "") : "");
    Buffer quoted = buffer_make(BUFFER_DERIVED);
    if (is_json) {
        json_write_string(&quoted, system);
        system = str_slice(buffer_str(&quoted), 1, quoted.length - 1);
    }
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (int i = 0; i < repeats; i++) {
        for (Str rest = str(pattern); rest.length;) {
            Str name = str_slice(rest, 0, 1);
            Str value = name;
            if (str_starts(rest, STR("{url}"))) {
                name = STR("{url}");
                value = str(writer->url);
            } else if (str_starts(rest, STR("{system}"))) {
                name = STR("{system}");
                value = system;
            }
            buffer_add(&text, value);
            rest = str_from(rest, name.length);
        }
    }
    buffer_free(&quoted);
    return buffer_take(&text);
}

static char *text_of(const Writer *writer, const char *key) {
    const bool is_main = strcmp(key, "text") == 0 || strcmp(key, "raw") == 0;
    const char *bare = is_main ? cJSON_GetStringValue(writer->reply) : NULL;
    return fill(writer, script_text(writer->reply, key, bare),
                is_main ? script_number(writer->reply, "repeat", 1) : 1, false);
}

static char *arguments_of(const Writer *writer, const cJSON *call) {
    const cJSON *arguments = script_get(call, "arguments");
    char *printed = cJSON_IsObject(arguments) ? cJSON_PrintUnformatted(arguments) : NULL;
    char *text = fill(writer, printed ? printed : script_text(call, "arguments", "{}"), 1, true);
    free(printed);
    return text;
}

static const char *finish_of(const Writer *writer) {
    return script_text(writer->reply, "finish",
                       script_get(writer->reply, "calls") ? "tool_calls" : "stop");
}

static void add_raw(Writer *writer, const char *key) {
    char *text = text_of(writer, key);
    const size_t step = (size_t)script_number(writer->reply, "step", INT32_MAX);
    for (Str rest = str(text); rest.length; rest = str_from(rest, step)) {
        buffer_add(&writer->answer.body, str_slice(rest, 0, step));
        end_piece(&writer->answer);
    }
    free(text);
}

static void open_object(Writer *writer, const char *kind) {
    Buffer *body = &writer->answer.body;
    buffer_addf(body, "{\"id\":\"chatcmpl-1\",\"object\":\"%s\",\"created\":1,\"model\":", kind);
    json_write_string(
        body, str(script_text(writer->reply, "model", script_text(writer->request, "model", ""))));
    buffer_add(body, STR(",\"choices\":["));
}

// An event whose delta is `before`, `text` as a JSON string, and `after`.
static void add_event(Writer *writer, const char *before, Str text, const char *after) {
    Buffer *body = &writer->answer.body;
    buffer_add(body, STR("data: "));
    open_object(writer, "chat.completion.chunk");
    buffer_addf(body, "{\"index\":0,\"delta\":%s", before);
    json_write_string(body, text);
    buffer_addf(body, "%s}]}\n\n", after);
    end_piece(&writer->answer);
}

// Frees `text`.
static void add_deltas(Writer *writer, const char *before, char *text, const char *after) {
    const int step = script_number(writer->reply, "step", 4);
    const Str whole = str(text);
    for (size_t at = 0; at < whole.length;) {
        const size_t start = at;
        do
            text_next(whole, &at);
        while (at < whole.length && at - start < (size_t)step);
        add_event(writer, before, str_slice(whole, start, at), after);
    }
    free(text);
}

// A call's id is new in its conversation, as that has grown since the last one.
static char *call_opening(const Writer *writer, int index) {
    return xformat(
        "{\"index\":%d,\"id\":\"call%03d%02d\",\"type\":\"function\",\"function\":{\"name\":",
        index, cJSON_GetArraySize(script_get(writer->request, "messages")), index);
}

static void stream_calls(Writer *writer) {
    int index = 0;
    const cJSON *call = NULL;
    cJSON_ArrayForEach(call, script_get(writer->reply, "calls")) {
        char *opening = call_opening(writer, index);
        char *first = xformat("{\"tool_calls\":[%s", opening);
        char *later =
            xformat("{\"tool_calls\":[{\"index\":%d,\"function\":{\"arguments\":", index++);
        add_event(writer, first, str(script_text(call, "name", "")), ",\"arguments\":\"\"}}]}");
        add_deltas(writer, later, arguments_of(writer, call), "}}]}");
        free(opening);
        free(first);
        free(later);
    }
}

// A token is taken to be four bytes of the messages, or one delta.
static void add_usage(Writer *writer) {
    char *messages = cJSON_PrintUnformatted(script_get(writer->request, "messages"));
    buffer_addf(&writer->answer.body,
                "],\"usage\":{\"prompt_tokens\":%zu,\"completion_tokens\":%zu}}",
                str(messages).length / 4, size_max(writer->answer.ends.count, 3) - 2);
    free(messages);
}

static void write_stream(Writer *writer) {
    ScriptAnswer *answer = &writer->answer;
    add_event(writer, "{\"role\":", STR("assistant"), ",\"content\":null}");
    add_deltas(writer, "{\"reasoning_content\":", text_of(writer, "reasoning"), "}");
    answer->loop_start = answer->ends.count;
    add_deltas(writer, "{\"content\":", text_of(writer, "text"), "}");
    answer->middle = answer->ends.count;
    add_deltas(writer, "{\"content\":", text_of(writer, "rest"), "}");
    stream_calls(writer);
    if (answer->drops)
        return;
    add_event(writer, "{},\"finish_reason\":", str(finish_of(writer)), "");
    if (script_flag(script_get(writer->request, "stream_options"), "include_usage", false)) {
        buffer_add(&answer->body, STR("data: "));
        open_object(writer, "chat.completion.chunk");
        add_usage(writer);
        buffer_add(&answer->body, STR("\n\n"));
    }
    buffer_add(&answer->body, STR("data: [DONE]\n\n"));
    end_piece(answer);
}

ScriptAnswer script_answer(const cJSON *reply, const cJSON *request, const char *url) {
    Writer writer = {reply, request, url, {0}};
    const char *error = script_text(reply, "error", NULL);
    const int status = script_number(reply, "status", error ? 500 : 200);
    const char *type = script_text(reply, "type", request ? "text/event-stream" : "text/plain");
    ScriptAnswer *answer = &writer.answer;
    *answer =
        error ? script_answer_error(status, text_of(&writer, "error")) : make_answer(status, type);
    const cJSON *header = NULL;
    cJSON_ArrayForEach(header, script_get(reply, "headers")) {
        strings_add(&answer->headers, str(header->string));
        LIST_PUSH(answer->headers, cJSON_IsString(header)
                                       ? fill(&writer, header->valuestring, 1, false)
                                       : xformat("%d", header->valueint));
    }
    answer->pause_ms = script_number(reply, "pause_ms", 0);
    answer->holds = script_flag(reply, "hold", false);
    answer->is_endless = script_flag(reply, "endless", false);
    answer->drops = script_flag(reply, "drop", false);
    if (error)
        return *answer;
    if (script_get(reply, "raw") || !request) {
        add_raw(&writer, script_get(reply, "raw") ? "raw" : "text");
        answer->middle = answer->ends.count;
        add_raw(&writer, "rest");
    } else {
        write_stream(&writer);
    }
    return *answer;
}
