#include "settings/yaml.h"

#include <strings.h>
#include <yaml.h>

#include "base/buffer.h"
#include "base/bytes.h"
#include "json/path.h"

enum { YAML_MAX_DEPTH = 64, YAML_MAX_KEYS = 5000, YAML_MAX_VALUES = 200 * 1000 };

#define NO_BREAK_SPACE "a no-break space (U+00A0) stands where a space should; type the line again"

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event;
    Str text;
    const char *name;
    cJSON *lines;
    cJSON *anchors;
    Buffer pointer; // of the value being read
    size_t values;  // aliases count in full, so that they cannot multiply
    Error *error;
} Reader;

static bool refuse(Reader *reader, const char *why) {
    return FAIL(reader->error, "%s:%zu: %s", reader->name, reader->event.start_mark.line + 1, why);
}

static size_t line_of_problem(const Reader *reader) {
    if (reader->parser.error != YAML_READER_ERROR)
        return reader->parser.problem_mark.line + 1;
    size_t line = 1;
    for (size_t i = 0; i < size_min(reader->parser.problem_offset, reader->text.length); i++)
        line += reader->text.data[i] == '\n';
    return line;
}

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    const size_t number = line_of_problem(reader);
    Str line = STR("");
    Str rest = reader->text;
    for (size_t i = 0; i < number && str_split(&rest, '\n', &line); i++)
        continue;
    const Str indent = str_slice(line, 0, bytes_skip(line, 0, " \t-"));
    if (str_contains(indent, STR("\t")) || str_contains(line, STR("\u00A0")))
        return FAIL(reader->error, "%s:%zu: %s", reader->name, number,
                    str_contains(indent, STR("\t")) ? "a tab indents this line; YAML needs spaces"
                                                    : NO_BREAK_SPACE);
    const char *context = reader->parser.context;
    return FAIL(reader->error, "%s:%zu: not valid YAML: %s%s%s", reader->name, number,
                reader->parser.problem, context ? " " : "", context ? context : "");
}

// Written as JSON writes numbers, so 007 and 1_000 stay text. Unlike strtod, cJSON reads them
// alike in every locale.
static cJSON *read_number(const char *text) {
    JsonDocument *strict = json_parse(str(text), NULL);
    const bool is_number = strict && json_root(strict)->type == JSON_NUMBER;
    json_free(strict);
    return is_number ? cJSON_Parse(text) : NULL;
}

static bool is_keyword(const char *text, const char *keyword) {
    return strcasecmp(text, keyword) == 0;
}

// YAML takes one for a letter, so it would become part of a key or a value.
static bool check_spaces(Reader *reader, const char *text, bool is_key) {
    const bool is_plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const Str space = STR("\u00A0");
    const bool is_stray = str_starts(str(text), space) || str_ends(str(text), space) ||
                          (is_key && str_contains(str(text), space)) ||
                          str_contains(str(text), STR(":\u00A0"));
    return !is_plain || !is_stray || refuse(reader, NO_BREAK_SPACE);
}

static cJSON *read_scalar(Reader *reader) {
    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length) {
        refuse(reader, "a value holds a NUL character");
        return NULL;
    }
    if (!check_spaces(reader, text, false))
        return NULL;
    if (!reader->event.data.scalar.plain_implicit)
        return cJSON_CreateString(text);
    if (!text[0] || strcmp(text, "~") == 0 || is_keyword(text, "null"))
        return cJSON_CreateNull();
    if (is_keyword(text, "true") || is_keyword(text, "false"))
        return cJSON_CreateBool(is_keyword(text, "true"));
    cJSON *number = strchr("-0123456789", text[0]) ? read_number(text) : NULL;
    return number ? number : cJSON_CreateString(text);
}

static size_t count_values(const cJSON *node, size_t depth) {
    size_t count = depth > YAML_MAX_DEPTH ? YAML_MAX_VALUES : 1;
    for (const cJSON *child = node->child; child; child = child->next)
        count += count_values(child, depth + 1);
    return count;
}

static cJSON *read_alias(Reader *reader, size_t depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    const cJSON *target = cJSON_GetObjectItemCaseSensitive(reader->anchors, name);
    reader->values += target ? count_values(target, depth) : 0;
    if (target && reader->values <= YAML_MAX_VALUES)
        return cJSON_Duplicate(target, true);
    refuse(reader, target ? "an alias makes the file too large"
                          : "an alias has no anchor; put a value that starts with * in quotes");
    return NULL;
}

static cJSON *read_value(Reader *reader, size_t depth);

// Reads the value at the current event into `parent`, under `key` if that is an object.
static bool read_child(Reader *reader, cJSON *parent, const char *key, size_t line, size_t depth) {
    const size_t parent_length = reader->pointer.length;
    json_pointer_add(&reader->pointer, str(key));
    if (reader->lines)
        cJSON_AddNumberToObject(reader->lines, buffer_text(&reader->pointer), (double)line + 1);
    cJSON *child = read_value(reader, depth + 1);
    buffer_truncate(&reader->pointer, parent_length);
    return cJSON_IsObject(parent) ? cJSON_AddItemToObject(parent, key, child)
                                  : cJSON_AddItemToArray(parent, child);
}

static bool read_member(Reader *reader, cJSON *map, size_t index, size_t depth) {
    if (reader->event.type != YAML_SCALAR_EVENT)
        return refuse(reader, "a key must be text; put a value with braces in quotes");
    if (!check_spaces(reader, (const char *)reader->event.data.scalar.value, true))
        return false;
    if (index >= YAML_MAX_KEYS)
        return refuse(reader, "a map has too many keys");
    const size_t line = reader->event.start_mark.line;
    char *key = xstrdup((const char *)reader->event.data.scalar.value);
    const bool ok =
        cJSON_GetObjectItemCaseSensitive(map, key)
            ? FAIL(reader->error, "%s:%zu: the key \"%s\" is repeated", reader->name, line + 1, key)
            : advance(reader) && read_child(reader, map, key, line, depth);
    free(key);
    return ok;
}

static bool read_item(Reader *reader, cJSON *list, size_t index, size_t depth) {
    char key[24];
    snprintf(key, sizeof key, "%zu", index);
    return read_child(reader, list, key, reader->event.start_mark.line, depth);
}

static cJSON *read_collection(Reader *reader, size_t depth) {
    const bool is_map = reader->event.type == YAML_MAPPING_START_EVENT;
    cJSON *collection = is_map ? cJSON_CreateObject() : cJSON_CreateArray();
    for (size_t index = 0; advance(reader); index++) {
        if (reader->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            return collection;
        if (!(is_map ? read_member : read_item)(reader, collection, index, depth))
            break;
    }
    cJSON_Delete(collection);
    return NULL;
}

static cJSON *read_value(Reader *reader, size_t depth) {
    if (depth > YAML_MAX_DEPTH || ++reader->values > YAML_MAX_VALUES) {
        refuse(reader, depth > YAML_MAX_DEPTH ? "it is nested too deeply" : "too many values");
        return NULL;
    }
    if (reader->event.type == YAML_ALIAS_EVENT)
        return read_alias(reader, depth);
    // The events of scalars, sequences and maps all start with their anchor.
    char *anchor = xstrdup((const char *)reader->event.data.scalar.anchor);
    cJSON *value = reader->event.type == YAML_SCALAR_EVENT ? read_scalar(reader)
                                                           : read_collection(reader, depth);
    if (value && anchor) {
        cJSON_DeleteItemFromObjectCaseSensitive(reader->anchors, anchor);
        cJSON_AddItemReferenceToObject(reader->anchors, anchor, value);
    }
    free(anchor);
    return value;
}

// Later documents may be empty, as after a closing "---".
static bool read_stream(Reader *reader, cJSON **root) {
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const size_t line = reader->event.start_mark.line + 1;
        cJSON *value = advance(reader) ? read_value(reader, 0) : NULL;
        if (!value)
            return false;
        const bool is_empty = cJSON_IsNull(value);
        if (!is_empty && !*root) {
            *root = value;
            continue;
        }
        cJSON_Delete(value);
        if (!is_empty)
            return FAIL(reader->error, "%s:%zu: a second document starts here; remove the \"---\"",
                        reader->name, line);
    }
    return false;
}

cJSON *yaml_read(Str text, const char *name, cJSON *lines, Error *error) {
    Reader reader = {.text = text,
                     .name = name,
                     .lines = lines,
                     .anchors = cJSON_CreateObject(),
                     .pointer = buffer_make(BUFFER_DERIVED),
                     .error = error};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text.data, text.length);
    cJSON *root = NULL;
    if (!read_stream(&reader, &root)) {
        cJSON_Delete(root);
        root = NULL;
    } else if (!root) {
        root = cJSON_CreateObject();
    }
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    cJSON_Delete(reader.anchors);
    buffer_free(&reader.pointer);
    return root;
}
