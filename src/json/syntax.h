// What the strict reader, the writer and the clean-up share.
#pragma once

#include "json/json.h"

// Whether the byte is ASCII and stands for itself in a JSON string.
static inline bool json_is_plain(char c) {
    return (unsigned char)c >= ' ' && (unsigned char)c < 0x7F && c != '"' && c != '\\';
}

// As json_parse, but the error leaves the place out.
JsonDocument *json_read(Str text, Error *error, size_t *stopped_at);
// Sets the error to the problem, followed by the line and column of the offset `at`.
void json_error_at(Error *error, Str text, size_t at, const char *problem);
