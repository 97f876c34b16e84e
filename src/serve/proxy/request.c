#include "serve/proxy/request.h"

#include "base/text.h"
#include "chat/evidence.h"
#include "guard/content/document.h"
#include "serve/answer.h"
#include "json/rewrite.h"

enum { TOOL_NAME_BYTES = 64 };

// chaperone writes the first few itself. The rest ask for text that no guard would see.
static const char *const withheld_fields[] = {
    "model",  "messages", "stream",       "stream_options", "n",
    "n_cmpl", "logprobs", "top_logprobs", "n_probs",        "prompt_logprobs",
};

typedef struct {
    ProxyRequest *request;
    const Settings *settings;
    const Json *last_reply; // the latest assistant message so far, or NULL
} Reader;

static bool is_true(const Json *value) {
    return value && value->type == JSON_BOOLEAN && value->boolean;
}

static size_t count_of(const Json *list) {
    return list && list->type == JSON_ARRAY ? list->count : 0;
}

static void add_member(Buffer *out, Str key, const Json *value) {
    json_write_string(out, key);
    buffer_add_char(out, ':');
    json_write(out, value);
}

typedef struct {
    const char *key;
    Str json; // the new value; empty for no change
} Replacement;

static void write_replaced(Buffer *out, const Json *object, const Replacement *changes,
                           size_t count) {
    char sign = '{';
    for (size_t i = 0; i < count; i++) {
        if (!changes[i].json.length)
            continue;
        buffer_addf(out, "%c\"%s\":", sign, changes[i].key);
        buffer_add(out, changes[i].json);
        sign = ',';
    }
    for (const Json *member = object->items; member < object->items + object->count; member++) {
        bool is_changed = false;
        for (size_t i = 0; i < count; i++)
            is_changed |= changes[i].json.length && str_is(member->key, changes[i].key);
        if (is_changed)
            continue;
        buffer_add_char(out, sign);
        add_member(out, member->key, member);
        sign = ',';
    }
    buffer_add_char(out, '}');
}

static void write_changed(Buffer *out, const Json *object, const char *key, Str json) {
    write_replaced(out, object, &(Replacement){key, json}, 1);
}

// A part's text, or NULL if it is an image or the like.
static const Json *text_of_part(const Json *part) {
    const Json *text = part->type == JSON_STRING ? part : json_get(part, "text");
    return text && text->type == JSON_STRING ? text : NULL;
}

static void add_content(Buffer *out, const Json *message, Str between_parts) {
    const Json *content = serve_optional(message, "content");
    if (content && content->type == JSON_STRING)
        buffer_add(out, content->text);
    else if (content && content->type != JSON_ARRAY)
        json_write(out, content);
    const size_t start = out->length;
    for (size_t i = 0; content && i < count_of(content); i++) {
        const Json *text = text_of_part(&content->items[i]);
        if (text) {
            buffer_add(out, out->length > start ? between_parts : STR(""));
            buffer_add(out, text->text);
        }
    }
}

static void add_paragraph(Buffer *out, const Json *message) {
    buffer_add(out, out->length ? STR("\n\n") : STR(""));
    add_content(out, message, STR("\n"));
}

static void read_user(const Reader *reader, const Json *message) {
    ProxyRequest *request = reader->request;
    buffer_truncate(&request->earlier, 0);
    add_content(&request->earlier, reader->last_reply, STR("\n"));
    const bool is_answer = reply_ends_in_question(buffer_str(&request->earlier));
    buffer_truncate(&request->earlier, 0);
    if (is_answer)
        buffer_add(&request->earlier, buffer_str(&request->message));
    buffer_truncate(&request->message, 0);
    add_paragraph(&request->message, message);
    add_paragraph(&request->typed, message);
    calls_free(&request->made);
    json_write(&request->messages, message);
}

// False, with nothing written, if the text needs no change.
static bool write_sanitized(const Reader *reader, Str text, Buffer *json, Strings *removed) {
    Buffer harmless = buffer_make(BUFFER_DERIVED);
    document_guard(reader->settings, &reader->request->placeholders, text, &harmless, removed);
    const bool has_changed = !str_equal(buffer_str(&harmless), text);
    if (has_changed)
        json_write_string(json, buffer_str(&harmless));
    buffer_free(&harmless);
    return has_changed;
}

static char *name_result(const Reader *reader, const Json *result) {
    const Json *calls = json_get(reader->last_reply, "tool_calls");
    const char *id = json_get_string(result, "tool_call_id");
    const char *name = json_get_string(result, "name");
    for (size_t i = 0; id && i < count_of(calls); i++)
        if (str_is(str(json_get_string(&calls->items[i], "id")), id))
            name = json_get_string(json_get(&calls->items[i], "function"), "name");
    const Str shown = text_head(str(name ? name : "a tool"), TOOL_NAME_BYTES);
    return xformat("the result of %.*s", STR_ARGS(shown));
}

// The one sanitized text, and then the parts that are not text.
static void write_parts(Buffer *out, const Json *parts, Str text_json) {
    buffer_addf(out, "[{\"type\":\"text\",\"text\":%.*s}", STR_ARGS(text_json));
    for (size_t i = 0; i < parts->count; i++) {
        if (!text_of_part(&parts->items[i])) {
            buffer_add_char(out, ',');
            json_write(out, &parts->items[i]);
        }
    }
    buffer_add_char(out, ']');
}

static void read_result(const Reader *reader, const Json *message) {
    ProxyRequest *request = reader->request;
    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer json = buffer_make(BUFFER_DERIVED);
    SanitizedResult result = {.name = name_result(reader, message)};
    // A template may join the parts with nothing between, so a token could be split among them.
    add_content(&text, message, STR(""));
    origins_add(&request->origins, result.name, buffer_str(&text));
    if (write_sanitized(reader, buffer_str(&text), &json, &result.removed)) {
        const Json *content = json_get(message, "content");
        buffer_truncate(&text, 0);
        if (count_of(content))
            write_parts(&text, content, buffer_str(&json));
        write_changed(&request->messages, message, "content",
                      buffer_str(text.length ? &text : &json));
        LIST_PUSH(request->sanitized, result);
    } else {
        json_write(&request->messages, message);
        strings_free(&result.removed);
        free(result.name);
    }
    buffer_free(&json);
    buffer_free(&text);
}

static void forget_sanitized(ProxyRequest *request) {
    for (size_t i = 0; i < request->sanitized.count; i++) {
        free(request->sanitized.items[i].name);
        strings_free(&request->sanitized.items[i].removed);
    }
    request->sanitized.count = 0;
}

// A released call has its placeholders put back, so the model must not read it as the client has
// it.
static bool hide_restored(void *context, Str text, Buffer *out) {
    const Reader *reader = context;
    Strings removed = {0};
    document_sanitize(reader->settings, text, out, &removed);
    if (removed.count) { // otherwise a credential that the user typed is no business of ours
        buffer_truncate(out, 0);
        document_guard(reader->settings, &reader->request->placeholders, text, out, &removed);
    }
    strings_free(&removed);
    return true;
}

static void write_call(Reader *reader, const Json *call, Buffer *out) {
    const Json *function = json_get(call, "function");
    JsonDocument *arguments = json_parse(str(json_get_string(function, "arguments")), NULL);
    Buffer before = buffer_make(BUFFER_DERIVED);
    Buffer after = buffer_make(BUFFER_DERIVED);
    if (arguments) {
        json_write(&before, json_root(arguments));
        json_write_rewritten(&after, json_root(arguments), hide_restored, reader);
    }
    if (str_equal(buffer_str(&before), buffer_str(&after))) {
        json_write(out, call);
    } else {
        buffer_truncate(&before, 0);
        json_write_string(&before, buffer_str(&after));
        buffer_truncate(&after, 0);
        write_changed(&after, function, "arguments", buffer_str(&before));
        write_changed(out, call, "function", buffer_str(&after));
    }
    buffer_free(&after);
    buffer_free(&before);
    json_free(arguments);
}

static void read_reply(Reader *reader, const Json *message) {
    ProxyRequest *request = reader->request;
    reader->last_reply = message;
    forget_sanitized(request);
    add_paragraph(&request->replies, message);
    const Json *calls = json_get(message, "tool_calls");
    Buffer written = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < count_of(calls); i++) {
        const Json *function = json_get(&calls->items[i], "function");
        calls_add(&request->made, CALL_NATIVE, str(json_get_string(function, "name")),
                  str(json_get_string(function, "arguments")));
        if (request->placeholders.last_number) {
            buffer_add_char(&written, i ? ',' : '[');
            write_call(reader, &calls->items[i], &written);
        }
    }
    if (written.length)
        buffer_add_char(&written, ']');
    // Beside calls, clients send back a null content, which some servers refuse.
    const Replacement changes[] = {
        {"content", serve_optional(message, "content") ? STR("") : STR("\"\"")},
        {"tool_calls", buffer_str(&written)}};
    write_replaced(&request->messages, message, changes, COUNT(changes));
    buffer_free(&written);
}

static bool read_message(Reader *reader, const Json *message, Error *error) {
    ProxyRequest *request = reader->request;
    const Str role = str(json_get_string(message, "role"));
    if (!role.length)
        return FAIL(error, "each of \"messages\" must be an object with a \"role\"");
    request->starts_turn = str_is(role, "user");
    if (str_is(role, "system") || str_is(role, "developer")) {
        add_paragraph(&request->system, message);
        // Many chat templates refuse the role "developer".
        write_changed(&request->messages, message, "role", STR("\"system\""));
    } else if (str_is(role, "user")) {
        read_user(reader, message);
    } else if (str_is(role, "assistant")) {
        read_reply(reader, message);
    } else { // "tool", or a server's own name for it, such as "function" or "ipython"
        read_result(reader, message);
    }
    return true;
}

static bool read_messages(Reader *reader, const Json *messages, Error *error) {
    if (!count_of(messages))
        return FAIL(error, "\"messages\" must be a list that is not empty");
    for (size_t i = 0; i < messages->count; i++) {
        buffer_add_char(&reader->request->messages, i ? ',' : '[');
        if (!read_message(reader, &messages->items[i], error))
            return false;
    }
    return buffer_add_char(&reader->request->messages, ']');
}

static bool read_format(ProxyRequest *request, const Json *format, Error *error) {
    const Str type = str(json_get_string(format, "type"));
    if (!str_is(type, "json_schema") && !str_is(type, "json_object"))
        return true;
    // llama-server also takes a schema beside the type.
    const Json *schema = serve_optional(json_get(format, "json_schema"), "schema");
    if (!schema)
        schema = serve_optional(format, "schema");
    request->schema = schema ? schema_compile_json(schema, error)
                             : schema_compile(STR("{\"type\":\"object\"}"), error);
    return request->schema ||
           FAIL(error, "the schema of \"response_format\" cannot be used: %s", error->message);
}

static void copy_field(ProxyRequest *request, const Json *member) {
    buffer_add_char(&request->fields, ',');
    add_member(&request->fields, member->key, member);
}

static void copy_fields(ProxyRequest *request, const Json *body) {
    const Json *format = request->schema ? json_get(body, "response_format") : NULL;
    if (format)
        copy_field(request, format);
    request->format_length = request->fields.length;
    for (size_t at = 0; at < body->count; at++) {
        const Json *member = &body->items[at];
        bool is_withheld = format && str_equal(member->key, format->key);
        for (size_t i = 0; i < COUNT(withheld_fields); i++)
            is_withheld |= str_is(member->key, withheld_fields[i]);
        if (!is_withheld)
            copy_field(request, member);
    }
}

bool proxy_request_read(ProxyRequest *request, const Settings *settings, const Strings *keys,
                        Str body, Error *error) {
    const Buffer empty = buffer_make(BUFFER_DERIVED);
    *request = (ProxyRequest){.document = serve_read_body(body, error),
                              .messages = empty,
                              .fields = empty,
                              .system = empty,
                              .message = empty,
                              .earlier = empty,
                              .typed = empty,
                              .known = empty,
                              .replies = empty};
    if (!request->document)
        return false;
    for (size_t i = 0; i < keys->count; i++)
        placeholders_add_secret(&request->placeholders, str(keys->items[i]));
    const Json *root = json_root(request->document);
    const Json *model = serve_optional(root, "model");
    const Json *stream = serve_optional(root, "stream");
    if (model && model->type != JSON_STRING)
        return FAIL(error, "\"model\" must be the name of a model");
    if (stream && stream->type != JSON_BOOLEAN)
        return FAIL(error, "\"stream\" must be true or false");
    if (serve_optional(root, "functions"))
        return FAIL(error, "\"functions\" is the old form, which is not guarded; send \"tools\"");
    request->model = model && model->text.length ? model->text.data : NULL;
    request->streams = is_true(stream);
    request->wants_usage = is_true(json_get(json_get(root, "stream_options"), "include_usage"));
    if (!read_messages(&(Reader){request, .settings = settings}, json_get(root, "messages"),
                       error) ||
        !read_format(request, json_get(root, "response_format"), error))
        return false;
    copy_fields(request, root);
    return true;
}

void proxy_request_condense(ProxyRequest *request, const LeakGuard *guard) {
    const Str typed = buffer_str(&request->typed);
    leak_guard_condense(guard, typed, &request->known);
    request->asks_for_prompt = leak_guard_is_asked(guard, buffer_str(&request->message), typed);
}

void proxy_request_free(ProxyRequest *request) {
    Buffer *const buffers[] = {&request->messages, &request->fields,  &request->system,
                               &request->message,  &request->earlier, &request->typed,
                               &request->known,    &request->replies};
    for (size_t i = 0; i < COUNT(buffers); i++)
        buffer_free(buffers[i]);
    forget_sanitized(request);
    free(request->sanitized.items);
    calls_free(&request->made);
    origins_free(&request->origins);
    placeholders_free(&request->placeholders);
    schema_free(request->schema);
    json_free(request->document);
}

const Json *proxy_request_tool(const ProxyRequest *request, const char *name) {
    const Json *tools = json_get(json_root(request->document), "tools");
    for (size_t i = 0; name[0] && i < count_of(tools); i++) {
        const Json *function = json_get(&tools->items[i], "function");
        if (str_is(str(json_get_string(function, "name")), name))
            return function;
    }
    return NULL;
}
