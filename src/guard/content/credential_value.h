// What the finders of credentials share: reading a value, and telling a secret from a word or an
// example.
#pragma once

#include "base/bytes.h"
#include "guard/content/credentials.h"

enum { LONGEST_NAME = 80, LONGEST_VALUE = 4096 };

typedef struct {
    size_t lower, upper, digits, others, distinct;
    size_t changes; // between letters and digits, or from lower case to upper
} Mix;

Mix value_mix(Str value);
bool value_is_random(Str value);
// Letters with a digit or a sign, or random ones, as in a password and not in a word.
bool value_is_mixed(Str value, Mix mix);
bool value_is_example(Str value);
// As in `token = next_token`, or "access_token" as the value of ACCESS_TOKEN.
bool value_is_name(Str value);
// As Uint8Array, argon2id and scram-sha-256 are.
bool value_is_technical(Str value);
// $NAME, ${NAME}, %(name)s, {{name}}, <name>, a path, a URL or a password's hash.
bool value_is_reference(Str value);

static inline bool is_word_byte(char c) {
    return byte_is_alphanumeric(c) || c == '_' || c == '-';
}

// The offset of the first white space or byte of `stops`, within the limit on a value.
static inline size_t skip_until(Str text, size_t at, const char *stops) {
    const size_t end = size_min(text.length, at + LONGEST_VALUE);
    while (at < end && (unsigned char)text.data[at] > ' ' && !byte_in(text.data[at], stops))
        at++;
    return at;
}

static inline bool has_any(Str text, const char *set) {
    for (size_t i = 0; i < text.length; i++)
        if (byte_in(text.data[i], set))
            return true;
    return false;
}

static inline bool has_word(Str text, size_t at, const char *word) {
    return str_starts_any_case(str_from(text, at), str(word));
}

static inline bool add_range(TextRanges *found, size_t start, size_t end) {
    LIST_PUSH(*found, (TextRange){start, end});
    return true;
}
