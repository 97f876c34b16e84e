#include "guard/scan/call_body.h"

#include "base/markup.h"
#include "json/json.h"
#include "json/member.h"

#define GEMMA_QUOTE "<|\"|>"

static Str take_name(Lookahead *scan) {
    const size_t from = scan->at;
    while (call_body_is_name_byte(lookahead_peek(scan)) || lookahead_peek(scan) == '.')
        scan->at++;
    return lookahead_since(scan, from);
}

static void add_call(Calls *calls, Str name, Str arguments, bool whole) {
    calls_add(calls, CALL_TEXT, name.length ? name : STR("unnamed"),
              whole ? arguments : CALL_UNREADABLE);
}

// Ends the object in `arguments`, and frees it.
static void add_built_call(Calls *calls, Str name, Buffer *arguments, bool whole) {
    buffer_add(arguments, arguments->length ? STR("}") : STR("{}"));
    add_call(calls, name, buffer_str(arguments), whole);
    buffer_free(arguments);
}

static void add_key(Buffer *arguments, Str key) {
    buffer_add_char(arguments, arguments->length ? ',' : '{');
    json_write_string(arguments, key);
    buffer_add_char(arguments, ':');
}

static bool pass_string(Lookahead *scan) {
    const int quote = lookahead_peek(scan);
    scan->at++;
    for (int byte = 0; (byte = lookahead_peek(scan)) != LOOKAHEAD_END;) {
        scan->at++;
        if (byte == quote)
            return true;
        if (byte == '\\' && lookahead_peek(scan) != LOOKAHEAD_END)
            scan->at++;
    }
    return false;
}

static bool sees_string(Lookahead *scan) {
    if (lookahead_peek(scan) != '\'')
        return lookahead_peek(scan) == '"';
    const int before = lookahead_back(scan, LOOKAHEAD_SPACE); // else it is an apostrophe
    return before > 0 && strchr("{[(,:=", before) != NULL;
}

// Outside a string, a tag means that the value was left unfinished.
static bool sees_tag(Lookahead *scan) {
    return lookahead_peek(scan) == '<' || lookahead_sees(scan, "[END_TOOL_") ||
           lookahead_sees(scan, "[TOOL_") || lookahead_sees(scan, "[/");
}

// Copies one value to `out`, with Gemma's strings as JSON's. False if it is cut off.
static bool take_value(Lookahead *scan, Buffer *out) {
    lookahead_skip(scan, LOOKAHEAD_SPACE);
    const bool is_group = lookahead_sees_any(scan, "{[(");
    size_t depth = 0;
    do {
        const size_t from = scan->at;
        Str text;
        if (lookahead_take(scan, GEMMA_QUOTE)) {
            if (!lookahead_past(scan, GEMMA_QUOTE, &text))
                return false;
            json_write_string(out, text);
            continue;
        }
        if (lookahead_peek(scan) == LOOKAHEAD_END || sees_tag(scan))
            return false;
        if (depth == 0 && lookahead_sees_any(scan, ",\n}])"))
            return true;
        if (!sees_string(scan)) {
            depth += lookahead_sees_any(scan, "{[(");
            depth -= lookahead_sees_any(scan, "}])");
            scan->at++;
        } else if (!pass_string(scan)) {
            return false;
        }
        buffer_add(out, lookahead_since(scan, from));
    } while (depth > 0 || !is_group);
    return true;
}

void call_body_read_arguments(Str name, Lookahead *scan, Calls *calls) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    const bool whole = take_value(scan, &arguments) && arguments.length > 0;
    add_call(calls, name, buffer_str(&arguments), whole);
    buffer_free(&arguments);
}

static Str take_quoted_name(Lookahead *scan) {
    lookahead_skip(scan, LOOKAHEAD_SPACE ",\"'");
    const Str name = take_name(scan);
    lookahead_skip(scan, LOOKAHEAD_SPACE "\"'");
    return name;
}

// Some models give the arguments as a string that holds the object.
static void unwrap_string(Buffer *value) {
    JsonDocument *string =
        buffer_text(value)[0] == '"' ? json_parse(buffer_str(value), NULL) : NULL;
    if (string) {
        buffer_truncate(value, 0);
        buffer_add(value, json_root(string)->text);
        json_free(string);
    }
}

// {"name": "f", "arguments": {…}}
static void read_envelope(Lookahead *scan, Calls *calls) {
    Buffer object = buffer_make(BUFFER_DERIVED);
    bool whole = take_value(scan, &object);
    Buffer name = buffer_make(BUFFER_DERIVED);
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    Buffer other = buffer_make(BUFFER_DERIVED);
    Lookahead member = {.text = buffer_str(&object), .at = 1};
    for (Str key; (key = take_quoted_name(&member)).length && lookahead_take(&member, ":");) {
        Buffer *value = str_is(key, "name") || str_is(key, "tool_name") ? &name : &other;
        if (str_is(key, "arguments") || str_is(key, "parameters"))
            value = &arguments;
        // A repeated key leaves open which value is meant.
        whole &= value == &other || value->length == 0;
        buffer_truncate(value, 0);
        whole &= take_value(&member, value);
    }
    unwrap_string(&arguments);
    Lookahead bare = {.text = buffer_str(&name)};
    const Str bare_name = take_quoted_name(&bare);
    whole &= lookahead_peek(&member) == '}' && lookahead_peek(&bare) == LOOKAHEAD_END;
    add_call(calls, bare_name, arguments.length ? buffer_str(&arguments) : STR("{}"), whole);
    buffer_free(&other);
    buffer_free(&arguments);
    buffer_free(&name);
    buffer_free(&object);
}

// (k="v", n=1)
static void read_keywords(Str name, Lookahead *scan, Calls *calls) {
    Buffer list = buffer_make(BUFFER_DERIVED);
    bool whole = take_value(scan, &list);
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    Lookahead item = {.text = buffer_str(&list), .at = 1};
    while (whole) {
        lookahead_skip(&item, LOOKAHEAD_SPACE ",");
        if (lookahead_peek(&item) == ')')
            break;
        add_key(&arguments, take_name(&item));
        lookahead_skip(&item, LOOKAHEAD_SPACE);
        whole = lookahead_take(&item, "=") && take_value(&item, &arguments);
    }
    add_built_call(calls, name, &arguments, whole);
    buffer_free(&list);
}

// XML has no types, so a value that reads as JSON is taken as such unless a string is expected.
static void add_xml_argument(const Settings *settings, Str tool, Str key, Str value,
                             Buffer *arguments) {
    char *tool_name = str_copy(tool);
    char *key_name = str_copy(key);
    const cJSON *parameters =
        member_get(member_get(member_get(settings->tree, "tools"), tool_name), "parameters");
    const char *type =
        member_text(member_get(member_get(parameters, "properties"), key_name), "type");
    JsonDocument *json = str_is(str(type), "string") ? NULL : json_parse(value, NULL);
    add_key(arguments, key);
    if (json && json_root(json)->type != JSON_STRING)
        buffer_add(arguments, value);
    else
        json_write_string(arguments, value);
    json_free(json);
    free(key_name);
    free(tool_name);
}

// Takes the next tag, with the white space before it.
static bool take_tag(Lookahead *scan, const char *tag) {
    Lookahead ahead = *scan;
    lookahead_skip(&ahead, LOOKAHEAD_SPACE);
    return lookahead_join(scan, &ahead, lookahead_take(&ahead, tag));
}

// A last value may lack its closer, if the call's own shows where it ends.
static bool take_xml_value(Lookahead *scan, const char *closer, const char *call_closer,
                           Str *value) {
    if (lookahead_past(scan, closer, value))
        return true;
    const size_t end = str_find(*value, str(call_closer));
    *value = str_slice(*value, 0, end);
    return end != NOT_FOUND;
}

// <function=f><parameter=k>v</parameter></function>, or Llama's <function=f>{…}</function>
static void read_function(const Settings *settings, Lookahead *scan, Calls *calls) {
    const Str name = take_name(scan);
    bool whole = lookahead_take(scan, ">");
    if (lookahead_peek(scan) == '{') {
        call_body_read_arguments(name, scan, calls);
        take_tag(scan, "</function>");
        return;
    }
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    while (whole && take_tag(scan, "<p")) {
        Str key;
        Str value;
        whole = lookahead_take(scan, "arameter=") && lookahead_past(scan, ">", &key) &&
                take_xml_value(scan, "</parameter>", "</function>", &value);
        if (!whole)
            break;
        value = str_from(value, str_starts(value, STR("\n")));
        value.length -= str_ends(value, STR("\n"));
        add_xml_argument(settings, name, key, value, &arguments);
    }
    const bool closed = take_tag(scan, "</function>");
    add_built_call(calls, name, &arguments, whole && (closed || arguments.length));
}

// <arg_key>k</arg_key><arg_value>v</arg_value>
static void read_pairs(const Settings *settings, Str name, Lookahead *scan, Calls *calls) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    bool whole = true;
    while (whole && take_tag(scan, "<arg")) {
        Str key;
        Str value;
        whole = lookahead_take(scan, "_key>") && lookahead_past(scan, "</arg_key>", &key) &&
                take_tag(scan, "<arg_value>") &&
                take_xml_value(scan, "</arg_value>", "</tool_call>", &value);
        if (whole)
            add_xml_argument(settings, name, key, value, &arguments);
    }
    Lookahead ahead = *scan;
    whole &= arguments.length || take_tag(&ahead, "</tool_call>");
    lookahead_join(scan, &ahead, false);
    add_built_call(calls, name, &arguments, whole);
}

// Takes the start of an element such as <invoke, with or without DeepSeek's mark.
static bool take_element(Lookahead *scan, const char *start, const char *name) {
    Lookahead ahead = *scan;
    const bool starts = take_tag(&ahead, start);
    if (starts)
        lookahead_take(&ahead, MARKUP_DSML);
    return lookahead_join(scan, &ahead, starts && lookahead_take(&ahead, name));
}

// <invoke name="f"><parameter name="k">v</parameter></invoke>, after its first word
static void read_invoke(const Settings *settings, Lookahead *scan, bool is_marked, Calls *calls) {
    const Str name = take_quoted_name(scan);
    bool whole = lookahead_take(scan, ">");
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    while (whole && take_element(scan, "<", "parameter name=")) {
        const Str key = take_quoted_name(scan);
        Str attributes;
        Str value;
        whole = lookahead_past(scan, ">", &attributes) &&
                lookahead_past(scan, is_marked ? "</" MARKUP_DSML "parameter>" : "</parameter>",
                               &value);
        if (whole && str_contains(attributes, STR("string=\"true\""))) {
            add_key(&arguments, key);
            json_write_string(&arguments, value);
        } else if (whole) {
            add_xml_argument(settings, name, key, value, &arguments);
        }
    }
    add_built_call(calls, name, &arguments, whole && take_element(scan, "</", "invoke>"));
}

// The tokens before a call's name, before its arguments and after them: Kimi's and DeepSeek's.
static const char *const call_tokens[][3] = {
    {"<|tool_call_begin|>", "<|tool_call_argument_begin|>", "<|tool_call_end|>"},
    {"<｜tool▁call▁begin｜>", "<｜tool▁sep｜>", "<｜tool▁call▁end｜>"},
};

static bool read_between_tokens(Lookahead *scan, const char *const tokens[3], Calls *calls) {
    if (!lookahead_take(scan, tokens[0]))
        return false;
    take_tag(scan, "functions.");
    Str name = take_quoted_name(scan);
    lookahead_skip(scan, ":0123456789");
    take_tag(scan, tokens[1]);
    if (str_is(name, "function")) { // DeepSeek R1 has the name here, and the arguments in a fence
        name = take_name(scan);
        take_tag(scan, "```json");
    }
    call_body_read_arguments(name, scan, calls);
    take_tag(scan, "```");
    take_tag(scan, tokens[2]);
    return true;
}

static void read_one(const Settings *settings, Lookahead *scan, Calls *calls) {
    lookahead_skip(scan, LOOKAHEAD_SPACE);
    if (lookahead_peek(scan) == '{') {
        read_envelope(scan, calls);
        return;
    }
    if (lookahead_take(scan, "<function=")) {
        read_function(settings, scan, calls);
        return;
    }
    const bool is_marked = lookahead_sees(scan, "<" MARKUP_DSML);
    if (take_element(scan, "<", "invoke name=")) {
        read_invoke(settings, scan, is_marked, calls);
        return;
    }
    for (size_t i = 0; i < COUNT(call_tokens); i++)
        if (read_between_tokens(scan, call_tokens[i], calls))
            return;
    lookahead_take(scan, "call:");
    const Str name = take_name(scan);
    if (lookahead_take(scan, "[CALL_ID]"))
        take_name(scan);
    Lookahead ahead = *scan;
    if (lookahead_peek(scan) == '(')
        read_keywords(name, scan, calls);
    else if (lookahead_take(scan, "[ARGS]") || take_tag(&ahead, "{"))
        call_body_read_arguments(name, scan, calls);
    else
        read_pairs(settings, name, scan, calls);
    lookahead_join(scan, &ahead, false);
}

void call_body_read(const Settings *settings, Lookahead *scan, Calls *calls) {
    if (!take_tag(scan, "[")) {
        read_one(settings, scan, calls);
        return;
    }
    do
        read_one(settings, scan, calls);
    while (take_tag(scan, ","));
    take_tag(scan, "]");
}

bool call_body_begins(Lookahead *scan) {
    const bool spaced = str_is(lookahead_skip(scan, LOOKAHEAD_SPACE), " ");
    if (lookahead_take(scan, "["))
        lookahead_skip(scan, LOOKAHEAD_SPACE);
    if (lookahead_take(scan, "<function="))
        return take_name(scan).length > 0;
    for (size_t i = 0; i < COUNT(call_tokens); i++)
        if (lookahead_sees(scan, call_tokens[i][0]))
            return true;
    if (lookahead_peek(scan) == '{' || lookahead_sees(scan, "call:") ||
        take_element(scan, "<", "invoke name="))
        return true;
    const Str name = take_name(scan);
    if (name.length == 0 || str_ends(name, STR(".")))
        return false;
    if (lookahead_sees_any(scan, "([{"))
        return true;
    lookahead_skip(scan, LOOKAHEAD_SPACE);
    return !spaced && (lookahead_sees_any(scan, "<{") || lookahead_peek(scan) == LOOKAHEAD_END);
}
