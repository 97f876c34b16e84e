// The reader for untrusted JSON. It refuses repeated keys, bad UTF-8 and lone surrogates, and keeps
// digits and \u0000 intact, so that the value judged is the value shown is the value run.
#pragma once

#include <cJSON.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    JSON_MAX_DEPTH = 256,
    JSON_MAX_VALUES = 4000000,
    JSON_MAX_EXPONENT_DIGITS = 15,
};

typedef enum {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} JsonType;

// Owned by its document.
typedef struct Json {
    JsonType type;
    bool boolean;
    Str key;  // in an object; NUL-terminated
    Str text; // a string's decoded bytes or a number as it was written; NUL-terminated
    const struct Json *items; // of an array or object, in the order written
    size_t count;
    const struct Json *const *by_key; // an object's items, in the order of json_compare_text
} Json;

typedef struct JsonDocument JsonDocument;

// Strict RFC 8259. The document does not point into `text`.
JsonDocument *json_parse(Str text, Error *error);
JsonDocument *json_from_cjson(const cJSON *value, Error *error);
void json_free(JsonDocument *document);
const Json *json_root(const JsonDocument *document);

// NULL if `object` is NULL, is no object or lacks the key.
const Json *json_get(const Json *object, const char *key);
const Json *json_find(const Json *object, Str key);
// The member's text if it is a string, else NULL.
const char *json_get_string(const Json *object, const char *key);
// These give `otherwise` for a member that is missing, or of another type.
bool json_get_flag(const Json *object, const char *key, bool otherwise);
double json_get_number(const Json *object, const char *key, double otherwise);
// Numbers are equal by value and objects in any order; `true` is not 1.
bool json_equal(const Json *a, const Json *b);
// Total orders for sorting, in which 0 means equal.
int json_compare(const Json *a, const Json *b);

static inline int json_compare_text(Str a, Str b) {
    if (a.length != b.length)
        return a.length < b.length ? -1 : 1;
    return a.length ? memcmp(a.data, b.data, a.length) : 0;
}

// These write one line that is safe for a terminal: control characters and direction overrides
// become \u escapes, and bad bytes U+FFFD.
void json_write(Buffer *out, const Json *value);
void json_write_string(Buffer *out, Str text);
void json_write_cjson(Buffer *out, const cJSON *value);
// The start of a value as JSON, to quote in a message. The caller frees it.
char *json_excerpt(const Json *value, size_t length);
// A raw cJSON item, so that no digit is lost on the way out.
cJSON *json_to_cjson(const Json *value);
// Adds a string, or null for NULL.
void json_add_text(cJSON *object, const char *key, const char *text);
