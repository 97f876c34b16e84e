// Looking around in a text without minding its ends.
#pragma once

#include "base/str.h"

#define BLANKS " \t\r"
#define WHITE_SPACE " \t\r\n"

// NUL outside the text, even before its start.
static inline char byte_at(Str text, size_t at) {
    return (char)(at < text.length ? text.data[at] : '\0');
}

static inline bool byte_in(char c, const char *set) {
    return c && strchr(set, c);
}

static inline bool byte_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool byte_is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

static inline bool byte_is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

// An ASCII letter or digit.
static inline bool byte_is_alphanumeric(char c) {
    return byte_is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

// The offset of the first byte from `at` on that is not in `set`.
static inline size_t bytes_skip(Str text, size_t at, const char *set) {
    while (byte_in(byte_at(text, at), set))
        at++;
    return at;
}

// The offset after the last byte before `at` that is not in `set`.
static inline size_t bytes_skip_back(Str text, size_t at, const char *set) {
    while (byte_in(byte_at(text, at - 1), set))
        at--;
    return at;
}
