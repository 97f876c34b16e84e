// The short ways to write a schema: "name:string,tags:string[]", and the same as a JSON map.
#include "schema/keyword.h"

enum { MAX_LIST_DEPTH = 8 };

static const char type_help[] =
    "use string, integer, number, boolean, array, object, any, date, time, date-time, email, uuid, "
    "ipv4, ipv6, uri, a choice such as low|high, TYPE[] for a list or TYPE? to allow null";

static Str usual_name(Str name) {
    static const char *const aliases[][2] = {
        {"str", "string"},
        {"text", "string"},
        {"int", "integer"},
        {"float", "number"},
        {"double", "number"},
        {"bool", "boolean"},
        {"list", "array"},
        {"dict", "object"},
        {"url", "uri"},
        {"datetime", "iso-date-time"},
        {"date-time", "iso-date-time"},
        {"time", "iso-time"},
    };
    for (size_t i = 0; i < COUNT(aliases); i++)
        if (str_is(name, aliases[i][0]))
            return str(aliases[i][1]);
    return name;
}

static bool unwrap(Str *type, const char *before, const char *after) {
    const size_t margins = strlen(before) + strlen(after);
    if (type->length <= margins || !str_starts(*type, str(before)) || !str_ends(*type, str(after)))
        return false;
    *type = str_trim(str_slice(*type, strlen(before), type->length - strlen(after)));
    return true;
}

// "string|null" is a choice of types, and "low|high" one of strings.
static bool write_choice(Buffer *out, Str choices) {
    bool are_types = true;
    Str choice;
    for (Str rest = choices; str_split(&rest, '|', &choice);) {
        if (!str_trim(choice).length)
            return false;
        are_types &= keyword_type(usual_name(str_trim(choice))) != 0;
    }
    buffer_add(out, are_types ? STR("{\"type\":[") : STR("{\"type\":\"string\",\"enum\":["));
    for (Str rest = choices; str_split(&rest, '|', &choice);) {
        json_write_string(out, are_types ? usual_name(str_trim(choice)) : str_trim(choice));
        buffer_add(out, rest.length ? STR(",") : STR("]}"));
    }
    return !str_ends(choices, STR("|"));
}

static bool write_type(Buffer *out, Str type, size_t depth) {
    if (depth > MAX_LIST_DEPTH)
        return false;
    if (unwrap(&type, "", "?") || unwrap(&type, "", "|null")) {
        buffer_add(out, STR("{\"anyOf\":["));
        return write_type(out, type, depth + 1) && buffer_add(out, STR(",{\"type\":\"null\"}]}"));
    }
    if (unwrap(&type, "", "[]") || unwrap(&type, "[", "]") || unwrap(&type, "list[", "]") ||
        unwrap(&type, "array<", ">")) {
        buffer_add(out, STR("{\"type\":\"array\",\"items\":"));
        return write_type(out, type, depth + 1) && buffer_add_char(out, '}');
    }
    if (str_contains(type, STR("|")))
        return write_choice(out, type);
    const Str name = usual_name(type);
    if (string_format_find(name))
        return buffer_addf(out, "{\"type\":\"string\",\"format\":\"%.*s\"}", STR_ARGS(name));
    if (keyword_type(name))
        return buffer_addf(out, "{\"type\":\"%.*s\"}", STR_ARGS(name));
    return str_is(name, "any") && buffer_add(out, STR("{}"));
}

static bool describes_type(const Json *value) {
    if (value->type == JSON_STRING) {
        Buffer scratch = buffer_make(BUFFER_DERIVED);
        const bool is_type = write_type(&scratch, str_trim(value->text), 0);
        buffer_free(&scratch);
        return is_type;
    }
    bool all = value->type == JSON_OBJECT ? value->count > 0 : value->count == 1;
    for (size_t i = 0; all && i < value->count; i++)
        all = describes_type(&value->items[i]);
    return all;
}

static bool is_annotation(Str key) {
    static const char *const names[] = {
        "title",    "description", "default",          "examples",        "deprecated",
        "readOnly", "writeOnly",   "contentMediaType", "contentEncoding", "contentSchema"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (str_is(key, names[i]))
            return true;
    return str_starts(key, STR("$"));
}

// Fields may be called "type", "title" or "items" too, so the values help to tell.
static bool is_field_map(const Json *value) {
    if (value->type != JSON_OBJECT)
        return false;
    const Str type = str(json_get_string(value, "type"));
    size_t keywords_used = 0;
    size_t unknown = 0;
    for (size_t i = 0; i < value->count; i++) {
        const Keyword keyword = keyword_find(value->items[i].key);
        // As a schema, {"format": "string"} would let every value pass.
        const bool is_keyword = keyword < KEY_COUNT && !(keyword == KEY_FORMAT && !type.length &&
                                                         keyword_type(value->items[i].text));
        keywords_used += is_keyword;
        unknown += !is_keyword && !is_annotation(value->items[i].key);
    }
    if (unknown)
        return !keywords_used ||
               (!str_is(type, "object") && !str_is(type, "array") && describes_type(value));
    return !keywords_used && describes_type(value);
}

static bool write_object(Buffer *out, const Json *fields, Error *error);

static bool write_field(Buffer *out, const Json *field, Str name, Error *error) {
    if (field->type == JSON_ARRAY && field->count == 1) {
        buffer_add(out, STR("{\"type\":\"array\",\"items\":"));
        return write_field(out, field->items, name, error) && buffer_add_char(out, '}');
    }
    if (is_field_map(field))
        return write_object(out, field, error);
    if (field->type == JSON_OBJECT) {
        json_write(out, field);
        return true;
    }
    if (field->type == JSON_STRING && write_type(out, str_trim(field->text), 0))
        return true;
    char *type = json_excerpt(field, 60);
    error_set(error, "bad schema: the field \"%.80s\" has the unknown type %s; %s", name.data, type,
              type_help);
    free(type);
    return false;
}

static bool write_object(Buffer *out, const Json *fields, Error *error) {
    buffer_add(out, STR("{\"type\":\"object\",\"properties\":{"));
    for (size_t i = 0; i < fields->count; i++) {
        buffer_add(out, i ? STR(",") : STR(""));
        json_write_string(out, fields->items[i].key);
        buffer_add_char(out, ':');
        if (!write_field(out, &fields->items[i], fields->items[i].key, error))
            return false;
    }
    buffer_add(out, STR("},\"required\":["));
    for (size_t i = 0; i < fields->count; i++) {
        buffer_add(out, i ? STR(",") : STR(""));
        json_write_string(out, fields->items[i].key);
    }
    buffer_add(out, STR("],\"additionalProperties\":false}"));
    return true;
}

static Schema *compile_fields(const Json *value, Error *error) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    const bool ok = value->type == JSON_ARRAY ? write_field(&text, value, STR("[]"), error)
                                              : write_object(&text, value, error);
    Schema *schema = ok ? schema_compile(buffer_str(&text), error) : NULL;
    buffer_free(&text);
    return schema;
}

Schema *schema_from_json(const Json *value, Error *error) {
    return value->type == JSON_ARRAY || is_field_map(value) ? compile_fields(value, error)
                                                            : schema_compile_json(value, error);
}

static bool write_map(Buffer *out, Str fields, Error *error) {
    Str field;
    for (Str rest = str_trim(fields); str_split(&rest, ',', &field);) {
        const size_t colon = str_find(field, STR(":"));
        const Str name = str_trim(str_slice(field, 0, colon));
        if (!name.length || colon == NOT_FOUND)
            return FAIL(error, "bad schema: expected NAME:TYPE, got \"%.*s\"", STR_ARGS(field));
        buffer_add_char(out, out->length ? ',' : '{');
        json_write_string(out, name);
        buffer_add_char(out, ':');
        json_write_string(out, str_from(field, colon + 1));
    }
    return out->length ? buffer_add_char(out, '}')
                       : FAIL(error, "bad schema: expected fields such as name:string,age:integer");
}

Schema *schema_from_fields(Str fields, Error *error) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    Schema *schema = NULL;
    fields = str_trim(fields);
    const bool is_list = unwrap(&fields, "[", "]");
    if (write_map(&text, fields, error)) {
        char *list = xformat("%s%s%s", is_list ? "[" : "", text.data, is_list ? "]" : "");
        JsonDocument *map = json_parse(str(list), NULL);
        free(list);
        if (map)
            schema = compile_fields(json_root(map), error);
        else
            error_set(error, "bad schema: a field is named twice");
        json_free(map);
    }
    buffer_free(&text);
    return schema;
}

Schema *schema_from_text(Str text, Error *error) {
    JsonDocument *document = json_parse(text, error);
    Schema *schema = document ? schema_from_json(json_root(document), error) : NULL;
    json_free(document);
    if (!schema || schema_check_spelling(schema, error))
        return schema;
    schema_free(schema);
    return NULL;
}

Schema *schema_from_argument(Str text, Error *error) {
    const Str inside = str_trim(str_from(str_trim(text), str_starts(str_trim(text), STR("["))));
    const bool is_json = str_starts(inside, STR("{")) || str_starts(inside, STR("\""));
    return is_json ? schema_from_text(text, error) : schema_from_fields(text, error);
}
