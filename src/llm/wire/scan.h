// Walks over the JSON of the protocol in one pass, with no allocation: a reply is thousands of
// small events. It checks structure only, and unlike cJSON it keeps \u0000 and half a surrogate
// pair.
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *at, *end;
    bool failed; // the text is not JSON, or stops short; nothing more is found in it
} JsonScan;

static inline JsonScan scan_start(Str text) {
    return (JsonScan){text.data, text.data + text.length, false};
}

// The first character of the next value, or NUL at the end.
char scan_peek(JsonScan *scanner);

// Each of these moves past the next value, or into it.
// Enters an object for '{' or an array for '['. A value of another kind is skipped.
bool scan_enter(JsonScan *scanner, char opener);
// The text between a string's quotes, still escaped. Empty for any other value.
Str scan_string(JsonScan *scanner);
// Any value as it was written. Empty for null.
Str scan_value(JsonScan *scanner);
// A whole number of up to nine digits, or else `otherwise`.
size_t scan_count(JsonScan *scanner, size_t otherwise);

// These move to the next value of the object or array that was entered, or past its end.
bool scan_key(JsonScan *scanner, Str *key);
bool scan_item(JsonScan *scanner);

// Appends a string's text as valid UTF-8, with U+FFFD for what is broken. Unless it is the last
// piece, half a character at its end is left: the result is how many bytes were used.
size_t scan_decode(Str escaped, bool is_last, Buffer *out);
