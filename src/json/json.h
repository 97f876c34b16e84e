// The reader for untrusted JSON. It refuses repeated keys, bad UTF-8 and lone surrogates, and keeps
// digits and \u0000 intact, so that the value judged is the value shown is the value run.
#pragma once

#include <cJSON.h>

#include "base/buffer.h"
#include "base/error.h"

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
} Json;

typedef struct JsonDocument JsonDocument;

// Strict RFC 8259. The document does not point into `text`.
JsonDocument *json_parse(Str text, Error *error);
JsonDocument *json_from_cjson(const cJSON *value, Error *error);
void json_free(JsonDocument *document);
const Json *json_root(const JsonDocument *document);

// NULL if `object` is NULL, is no object or lacks the key.
const Json *json_get(const Json *object, const char *key);
// The member's text if it is a string, else NULL.
const char *json_get_string(const Json *object, const char *key);
// Numbers are equal by value and objects in any order; `true` is not 1.
bool json_equal(const Json *a, const Json *b);

// These write one line that is safe for a terminal: control characters and direction overrides
// become \u escapes, and bad bytes U+FFFD.
void json_write(Buffer *out, const Json *value);
void json_write_string(Buffer *out, Str text);
void json_write_cjson(Buffer *out, const cJSON *value);
// A raw cJSON item, so that no digit is lost on the way out.
cJSON *json_to_cjson(const Json *value);
