// A borrowed run of bytes, and a list of owned strings.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"

// Not always NUL-terminated, and may hold NULs.
typedef struct {
    const char *data;
    size_t length;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
// The two values that "%.*s" takes.
#define STR_ARGS(text) (int)(text).length, (text).data
#define NOT_FOUND SIZE_MAX

// NULL gives the empty string.
static inline Str str(const char *text) {
    return text ? (Str){text, strlen(text)} : STR("");
}

// Offsets past the end are taken as the end.
static inline Str str_slice(Str text, size_t from, size_t to) {
    to = size_min(to, text.length);
    from = size_min(from, to);
    return (Str){text.data + from, to - from};
}

static inline Str str_from(Str text, size_t from) {
    return str_slice(text, from, text.length);
}

static inline bool str_equal(Str a, Str b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool str_is(Str text, const char *other) {
    return str_equal(text, str(other));
}

static inline bool str_starts(Str text, Str prefix) {
    return str_equal(str_slice(text, 0, prefix.length), prefix);
}

bool str_ends(Str text, Str suffix);
// These ignore the case of ASCII letters.
bool str_equal_any_case(Str a, Str b);
bool str_starts_any_case(Str text, Str prefix);
bool str_contains_any_case(Str text, Str part);
// Whether `word` is one of `words`, which have spaces between them.
bool str_is_one_of_any_case(Str word, Str words);

// Takes `prefix` off the text, if it starts with that.
static inline bool str_take_prefix(Str *text, Str prefix) {
    const bool found = str_starts(*text, prefix);
    if (found)
        *text = str_from(*text, prefix.length);
    return found;
}

// The offset of the first `part`, or NOT_FOUND.
size_t str_find(Str text, Str part);
bool str_contains(Str text, Str part);
// Without ASCII white space at either end.
Str str_trim(Str text);
// Takes the part before the next `separator` off `rest`. False once `rest` is empty.
bool str_split(Str *rest, char separator, Str *part);
// A NUL-terminated copy for the caller to free.
NEVER_NULL char *str_copy(Str text);
// FNV-1a: for tables and for noticing changes, not for secrets.
uint64_t str_hash(Str text);

typedef LIST(char *) Strings;

void strings_add(Strings *list, Str text);
void strings_addf(Strings *list, const char *format, ...) PRINTF_LIKE(2, 3);
bool strings_has(const Strings *list, Str text);
// Adds the text or takes it out, so that the list has it once or not at all.
void strings_set(Strings *list, Str text, bool has_it);
// By their bytes.
void strings_sort(Strings *list);
// The same as strings_has, but quick, for a list that is sorted.
bool strings_has_sorted(const Strings *list, const char *text);
// The caller frees the result.
NEVER_NULL char *strings_join(const Strings *list, const char *separator);
// Leaves the list empty and usable.
void strings_free(Strings *list);
