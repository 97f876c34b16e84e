#include <ctype.h>
#include <utf8proc.h>

#include "base/text.h"
#include "json/decimal.h"
#include "json/json.h"
#include "json/syntax.h"

#define LARGEST_SHARED_BLOCK (256 * KIB)

struct JsonDocument {
    Json root;
    char *texts;         // every key, string and number
    LIST(char *) blocks; // the items of arrays and objects
    size_t block_size, block_used;
};

typedef struct {
    Str text;
    size_t at;
    JsonDocument *document;
    // Decoding never lengthens, and each NUL takes the place of a delimiter, so `texts` has room.
    char *next_text;
    LIST(Json) open; // the items so far of every array and object that is not yet closed
    size_t values;
    Error *error;
} Parser;

static void *allocate(JsonDocument *document, size_t size) {
    if (!document->blocks.count || size > document->block_size - document->block_used) {
        const size_t usual = size_min(2 * document->block_size + KIB, LARGEST_SHARED_BLOCK);
        document->block_size = size_max(size, usual);
        document->block_used = 0;
        LIST_PUSH(document->blocks, xrealloc(NULL, document->block_size, 1));
    }
    document->block_used += size;
    return document->blocks.items[document->blocks.count - 1] + document->block_used - size;
}

static bool refuse(const Parser *parser, const char *problem) {
    return FAIL(parser->error, "%s", problem);
}

void json_error_at(Error *error, Str text, size_t at, const char *problem) {
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < at && i < text.length; i++) {
        line += text.data[i] == '\n';
        column = text.data[i] == '\n' ? 1 : column + ((text.data[i] & 0xC0) != 0x80);
    }
    error_set(error, "%s at line %zu, column %zu", problem, line, column);
}

// The next byte that is not white space, or NUL at the end.
static char peek(Parser *parser) {
    for (; parser->at < parser->text.length; parser->at++) {
        const char c = parser->text.data[parser->at];
        if (c != ' ' && c != '\n' && c != '\t' && c != '\r')
            return c;
    }
    return '\0';
}

static bool take(Parser *parser, char wanted) {
    const bool found = peek(parser) == wanted;
    parser->at += found;
    return found;
}

static bool take_word(Parser *parser, Str word) {
    const bool found = str_starts(str_from(parser->text, parser->at), word);
    parser->at += found ? word.length : 0;
    return found;
}

// One \uXXXX, or -1.
static int32_t take_code_unit(Parser *parser) {
    const Str escape = str_slice(parser->text, parser->at, parser->at + 6);
    if (escape.length < 6 || !str_starts(escape, STR("\\u")))
        return -1;
    int32_t unit = 0;
    for (size_t i = 2; i < escape.length; i++) {
        const int c = (unsigned char)escape.data[i];
        if (!isxdigit(c))
            return -1;
        unit = 16 * unit + (c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10);
    }
    parser->at += escape.length;
    return unit;
}

static bool parse_escape(Parser *parser) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const Str after = str_from(parser->text, parser->at + 1);
    const char *letter = after.length ? memchr(letters, *after.data, sizeof letters - 1) : NULL;
    if (letter) {
        *parser->next_text++ = meanings[letter - letters];
        parser->at += 2;
        return true;
    }
    int32_t code_point = take_code_unit(parser);
    if (code_point < 0)
        return refuse(parser, "a backslash that starts no JSON escape");
    if (code_point >= 0xD800 && code_point <= 0xDFFF) {
        const int32_t low = code_point < 0xDC00 ? take_code_unit(parser) : -1;
        if (low < 0xDC00 || low > 0xDFFF)
            return refuse(parser, "half of a surrogate pair");
        code_point = 0x10000 + ((code_point - 0xD800) << 10) + (low - 0xDC00);
    }
    parser->next_text += utf8proc_encode_char(code_point, (uint8_t *)parser->next_text);
    return true;
}

static void keep(Parser *parser, size_t length) {
    memcpy(parser->next_text, parser->text.data + parser->at, length);
    parser->next_text += length;
    parser->at += length;
}

static Str end_text(Parser *parser, const char *start) {
    const Str text = {start, (size_t)(parser->next_text - start)};
    *parser->next_text++ = '\0';
    return text;
}

// After the opening quote.
static bool parse_string(Parser *parser, Str *decoded) {
    const Str text = parser->text;
    const char *start = parser->next_text;
    for (;;) {
        size_t end = parser->at;
        char *next = parser->next_text;
        while (end < text.length && json_is_plain(text.data[end]))
            *next++ = text.data[end++];
        parser->at = end;
        parser->next_text = next;
        if (end == text.length)
            return refuse(parser, "a string with no closing quote");
        if (text.data[end] == '"')
            break;
        if (text.data[end] == '\\') {
            if (!parse_escape(parser))
                return false;
            continue;
        }
        const int32_t code_point = text_next(text, &end);
        if (code_point < ' ')
            return refuse(parser, code_point == TEXT_INVALID ? "a byte that is not UTF-8"
                                                             : "a control character in a string");
        keep(parser, end - parser->at);
    }
    parser->at++;
    *decoded = end_text(parser, start);
    return true;
}

static int compare_keys(const void *a, const void *b) {
    return json_compare_text((*(const Json *const *)a)->key, (*(const Json *const *)b)->key);
}

// Most objects are so small that calling qsort would cost more than sorting them.
static void sort_by_key(const Json **sorted, const Json *items, size_t count) {
    enum { FEW = 12 };
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        for (; count <= FEW && at && json_compare_text(sorted[at - 1]->key, items[i].key) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = &items[i];
    }
    if (count > FEW)
        qsort((void *)sorted, count, sizeof(const Json *), compare_keys);
}

static bool index_keys(Parser *parser, Json *object, size_t start) {
    const Json **sorted = allocate(parser->document, object->count * sizeof(const Json *));
    sort_by_key(sorted, object->items, object->count);
    object->by_key = sorted;
    for (size_t i = 1; i < object->count; i++) {
        if (str_equal(sorted[i - 1]->key, sorted[i]->key)) {
            char *key = json_excerpt(&(Json){.type = JSON_STRING, .text = sorted[i]->key}, 60);
            error_set(parser->error, "the key %s is repeated in the object", key);
            parser->at = start;
            free(key);
            return false;
        }
    }
    return true;
}

static bool parse_value(Parser *parser, Json *value, size_t depth);

static bool parse_key(Parser *parser, Str *key) {
    if (!take(parser, '"'))
        return refuse(parser, "expected a key in double quotes");
    return parse_string(parser, key) && (take(parser, ':') || refuse(parser, "expected a colon"));
}

// After the opening bracket.
static bool parse_items(Parser *parser, Json *value, size_t depth) {
    const bool is_object = value->type == JSON_OBJECT;
    const char closer = is_object ? '}' : ']';
    const size_t start = parser->at - 1;
    if (depth == JSON_MAX_DEPTH)
        return refuse(parser, "nesting that is too deep");
    if (take(parser, closer))
        return true;
    const size_t first = parser->open.count;
    do {
        Json item = {.key = STR("")};
        if ((is_object && !parse_key(parser, &item.key)) || !parse_value(parser, &item, depth + 1))
            return false;
        LIST_PUSH(parser->open, item);
    } while (take(parser, ','));
    if (!take(parser, closer))
        return refuse(parser, is_object ? "expected a comma or }" : "expected a comma or ]");
    value->count = parser->open.count - first;
    const size_t size = value->count * sizeof(Json);
    value->items = memcpy(allocate(parser->document, size), parser->open.items + first, size);
    parser->open.count = first;
    return !is_object || index_keys(parser, value, start);
}

static bool parse_value(Parser *parser, Json *value, size_t depth) {
    if (++parser->values > JSON_MAX_VALUES)
        return refuse(parser, "too many values");
    value->text = STR("");
    const char first = peek(parser);
    if (first == '"' || first == '{' || first == '[') {
        parser->at++;
        if (first == '"') {
            value->type = JSON_STRING;
            return parse_string(parser, &value->text);
        }
        value->type = first == '{' ? JSON_OBJECT : JSON_ARRAY;
        return parse_items(parser, value, depth);
    }
    const size_t length = decimal_length(str_from(parser->text, parser->at));
    if (length) {
        const char *start = parser->next_text;
        keep(parser, length);
        value->type = JSON_NUMBER;
        value->text = end_text(parser, start);
        return true;
    }
    value->boolean = take_word(parser, STR("true"));
    value->type = value->boolean || take_word(parser, STR("false")) ? JSON_BOOLEAN : JSON_NULL;
    return value->type == JSON_BOOLEAN || take_word(parser, STR("null")) ||
           refuse(parser, "expected a value");
}

JsonDocument *json_read(Str text, Error *error, size_t *stopped_at) {
    JsonDocument *document = xcalloc(1, sizeof *document);
    document->texts = xrealloc(NULL, text.length + 1, 1);
    document->root.key = STR("");
    Parser parser = {
        .text = text, .document = document, .next_text = document->texts, .error = error};
    bool parsed = parse_value(&parser, &document->root, 0);
    if (parsed && (peek(&parser) || parser.at < text.length))
        parsed = refuse(&parser, "text after the value");
    *stopped_at = parser.at;
    free(parser.open.items);
    if (parsed)
        return document;
    json_free(document);
    return NULL;
}

JsonDocument *json_parse(Str text, Error *error) {
    size_t stopped_at = 0;
    JsonDocument *document = json_read(text, error, &stopped_at);
    if (!document && error)
        json_error_at(error, text, stopped_at, error->message);
    return document;
}

JsonDocument *json_from_cjson(const cJSON *value, Error *error) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&text, value);
    JsonDocument *document = json_parse(buffer_str(&text), error);
    buffer_free(&text);
    return document;
}

void json_free(JsonDocument *document) {
    if (!document)
        return;
    for (size_t i = 0; i < document->blocks.count; i++)
        free(document->blocks.items[i]);
    free((void *)document->blocks.items);
    free(document->texts);
    free(document);
}

const Json *json_root(const JsonDocument *document) {
    return document ? &document->root : NULL;
}
