#include "guard/scan/call_body.h"

#include "settings/yaml.h"
#include "json/json.h"

#define GEMMA_QUOTE "<|\"|>"

static Str take_name(Look *look) {
    const size_t from = look->at;
    while (call_body_is_name_byte(look_peek(look)) || look_peek(look) == '.')
        look->at++;
    return look_since(look, from);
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

static bool pass_string(Look *look) {
    const int quote = look_peek(look);
    look->at++;
    for (int byte = 0; (byte = look_peek(look)) != LOOK_END;) {
        look->at++;
        if (byte == quote)
            return true;
        if (byte == '\\' && look_peek(look) != LOOK_END)
            look->at++;
    }
    return false;
}

static bool sees_string(Look *look) {
    if (look_peek(look) != '\'')
        return look_peek(look) == '"';
    const int before = look_back(look, LOOK_SPACE); // else it is an apostrophe
    return before > 0 && strchr("{[(,:=", before) != NULL;
}

// Outside a string, a tag means that the value was left unfinished.
static bool sees_tag(Look *look) {
    return look_peek(look) == '<' || look_sees(look, "[END_TOOL_") || look_sees(look, "[TOOL_") ||
           look_sees(look, "[/");
}

// Copies one value to `out`, with Gemma's strings as JSON's. False if it is cut off.
static bool take_value(Look *look, Buffer *out) {
    look_skip(look, LOOK_SPACE);
    const bool is_group = look_sees_any(look, "{[(");
    size_t depth = 0;
    do {
        const size_t from = look->at;
        Str text;
        if (look_take(look, GEMMA_QUOTE)) {
            if (!look_past(look, GEMMA_QUOTE, &text))
                return false;
            json_write_string(out, text);
            continue;
        }
        if (look_peek(look) == LOOK_END || sees_tag(look))
            return false;
        if (depth == 0 && look_sees_any(look, ",\n}])"))
            return true;
        if (!sees_string(look)) {
            depth += look_sees_any(look, "{[(");
            depth -= look_sees_any(look, "}])");
            look->at++;
        } else if (!pass_string(look)) {
            return false;
        }
        buffer_add(out, look_since(look, from));
    } while (depth > 0 || !is_group);
    return true;
}

void call_body_read_arguments(Str name, Look *look, Calls *calls) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    const bool whole = take_value(look, &arguments) && arguments.length > 0;
    add_call(calls, name, buffer_str(&arguments), whole);
    buffer_free(&arguments);
}

static Str take_quoted_name(Look *look) {
    look_skip(look, LOOK_SPACE ",\"'");
    const Str name = take_name(look);
    look_skip(look, LOOK_SPACE "\"'");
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
static void read_envelope(Look *look, Calls *calls) {
    Buffer object = buffer_make(BUFFER_DERIVED);
    bool whole = take_value(look, &object);
    Buffer name = buffer_make(BUFFER_DERIVED);
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    Buffer other = buffer_make(BUFFER_DERIVED);
    Look member = {.text = buffer_str(&object), .at = 1};
    for (Str key; (key = take_quoted_name(&member)).length && look_take(&member, ":");) {
        Buffer *value = str_is(key, "name") ? &name : &other;
        if (str_is(key, "arguments") || str_is(key, "parameters"))
            value = &arguments;
        // A repeated key leaves open which value is meant.
        whole &= value == &other || value->length == 0;
        buffer_truncate(value, 0);
        whole &= take_value(&member, value);
    }
    unwrap_string(&arguments);
    Look bare = {.text = buffer_str(&name)};
    const Str bare_name = take_quoted_name(&bare);
    whole &= look_peek(&member) == '}' && look_peek(&bare) == LOOK_END;
    add_call(calls, bare_name, arguments.length ? buffer_str(&arguments) : STR("{}"), whole);
    buffer_free(&other);
    buffer_free(&arguments);
    buffer_free(&name);
    buffer_free(&object);
}

// (k="v", n=1)
static void read_keywords(Str name, Look *look, Calls *calls) {
    Buffer list = buffer_make(BUFFER_DERIVED);
    bool whole = take_value(look, &list);
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    Look item = {.text = buffer_str(&list), .at = 1};
    while (whole) {
        look_skip(&item, LOOK_SPACE ",");
        if (look_peek(&item) == ')')
            break;
        add_key(&arguments, take_name(&item));
        look_skip(&item, LOOK_SPACE);
        whole = look_take(&item, "=") && take_value(&item, &arguments);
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
        yaml_get(yaml_get(yaml_get(settings->tree, "tools"), tool_name), "parameters");
    const char *type = yaml_text(yaml_get(yaml_get(parameters, "properties"), key_name), "type");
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
static bool take_tag(Look *look, const char *tag) {
    Look ahead = *look;
    look_skip(&ahead, LOOK_SPACE);
    return look_join(look, &ahead, look_take(&ahead, tag));
}

// A last value may lack its closer, if the call's own shows where it ends.
static bool take_xml_value(Look *look, const char *closer, const char *call_closer, Str *value) {
    if (look_past(look, closer, value))
        return true;
    const size_t end = str_find(*value, str(call_closer));
    *value = str_slice(*value, 0, end);
    return end != NOT_FOUND;
}

// <function=f><parameter=k>v</parameter></function>, or Llama's <function=f>{…}</function>
static void read_function(const Settings *settings, Look *look, Calls *calls) {
    const Str name = take_name(look);
    bool whole = look_take(look, ">");
    if (look_peek(look) == '{') {
        call_body_read_arguments(name, look, calls);
        take_tag(look, "</function>");
        return;
    }
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    while (whole && take_tag(look, "<p")) {
        Str key;
        Str value;
        whole = look_take(look, "arameter=") && look_past(look, ">", &key) &&
                take_xml_value(look, "</parameter>", "</function>", &value);
        if (!whole)
            break;
        value = str_from(value, str_starts(value, STR("\n")));
        value.length -= str_ends(value, STR("\n"));
        add_xml_argument(settings, name, key, value, &arguments);
    }
    const bool closed = take_tag(look, "</function>");
    add_built_call(calls, name, &arguments, whole && (closed || arguments.length));
}

// <arg_key>k</arg_key><arg_value>v</arg_value>
static void read_pairs(const Settings *settings, Str name, Look *look, Calls *calls) {
    Buffer arguments = buffer_make(BUFFER_DERIVED);
    bool whole = true;
    while (whole && take_tag(look, "<arg")) {
        Str key;
        Str value;
        whole = look_take(look, "_key>") && look_past(look, "</arg_key>", &key) &&
                take_tag(look, "<arg_value>") &&
                take_xml_value(look, "</arg_value>", "</tool_call>", &value);
        if (whole)
            add_xml_argument(settings, name, key, value, &arguments);
    }
    Look ahead = *look;
    whole &= arguments.length || take_tag(&ahead, "</tool_call>");
    look_join(look, &ahead, false);
    add_built_call(calls, name, &arguments, whole);
}

static void read_one(const Settings *settings, Look *look, Calls *calls) {
    look_skip(look, LOOK_SPACE);
    if (look_peek(look) == '{') {
        read_envelope(look, calls);
        return;
    }
    if (look_take(look, "<function=")) {
        read_function(settings, look, calls);
        return;
    }
    look_take(look, "call:");
    const Str name = take_name(look);
    if (look_take(look, "[CALL_ID]"))
        take_name(look);
    Look ahead = *look;
    if (look_peek(look) == '(')
        read_keywords(name, look, calls);
    else if (look_take(look, "[ARGS]") || take_tag(&ahead, "{"))
        call_body_read_arguments(name, look, calls);
    else
        read_pairs(settings, name, look, calls);
    look_join(look, &ahead, false);
}

void call_body_read(const Settings *settings, Look *look, Calls *calls) {
    if (!take_tag(look, "[")) {
        read_one(settings, look, calls);
        return;
    }
    do
        read_one(settings, look, calls);
    while (take_tag(look, ","));
    take_tag(look, "]");
}

bool call_body_begins(Look *look) {
    const bool spaced = str_is(look_skip(look, LOOK_SPACE), " ");
    if (look_take(look, "["))
        look_skip(look, LOOK_SPACE);
    if (look_take(look, "<function="))
        return take_name(look).length > 0;
    if (look_peek(look) == '{' || look_sees(look, "call:"))
        return true;
    const Str name = take_name(look);
    if (name.length == 0 || str_ends(name, STR(".")))
        return false;
    if (look_sees_any(look, "([{"))
        return true;
    look_skip(look, LOOK_SPACE);
    return !spaced && (look_sees_any(look, "<{") || look_peek(look) == LOOK_END);
}
