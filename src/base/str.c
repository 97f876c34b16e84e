#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): memmem
#include "base/str.h"

#include <strings.h>

#include "base/buffer.h"

bool str_ends(Str text, Str suffix) {
    return text.length >= suffix.length &&
           str_equal(str_from(text, text.length - suffix.length), suffix);
}

bool str_equal_any_case(Str a, Str b) {
    return a.length == b.length && (a.length == 0 || strncasecmp(a.data, b.data, a.length) == 0);
}

bool str_starts_any_case(Str text, Str prefix) {
    return str_equal_any_case(str_slice(text, 0, prefix.length), prefix);
}

bool str_contains_any_case(Str text, Str part) {
    for (size_t at = 0; at + part.length <= text.length; at++)
        if (!part.length || ((text.data[at] | 0x20) == (*part.data | 0x20) &&
                             str_starts_any_case(str_from(text, at), part)))
            return true;
    return false;
}

bool str_is_one_of_any_case(Str word, Str words) {
    for (Str known; str_split(&words, ' ', &known);)
        if (str_equal_any_case(known, word))
            return true;
    return false;
}

size_t str_find(Str text, Str part) {
    if (part.length == 0)
        return 0;
    const char *at = text.length ? memmem(text.data, text.length, part.data, part.length) : NULL;
    return at ? (size_t)(at - text.data) : NOT_FOUND;
}

bool str_contains(Str text, Str part) {
    return str_find(text, part) != NOT_FOUND;
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

Str str_trim(Str text) {
    while (text.length && is_space(text.data[0]))
        text = str_from(text, 1);
    while (text.length && is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

bool str_split(Str *rest, char separator, Str *part) {
    if (rest->length == 0)
        return false;
    const char *at = memchr(rest->data, separator, rest->length);
    *part = str_slice(*rest, 0, at ? (size_t)(at - rest->data) : rest->length);
    *rest = str_from(*rest, part->length + 1);
    return true;
}

char *str_copy(Str text) {
    char *copy = xcalloc(text.length + 1, 1);
    if (text.length)
        memcpy(copy, text.data, text.length);
    return copy;
}

uint64_t str_hash(Str text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001b3U;
    return hash;
}

void strings_add(Strings *list, Str text) {
    LIST_PUSH(*list, str_copy(text));
}

void strings_addf(Strings *list, const char *format, ...) {
    va_list values;
    va_start(values, format);
    LIST_PUSH(*list, xvformat(format, values));
    va_end(values);
}

void strings_set(Strings *list, Str text, bool has_it) {
    for (size_t i = list->count; i-- > 0;) {
        if (str_is(text, list->items[i])) {
            free(list->items[i]);
            LIST_REMOVE(*list, i);
        }
    }
    if (has_it)
        strings_add(list, text);
}

bool strings_has(const Strings *list, Str text) {
    for (size_t i = 0; i < list->count; i++)
        if (str_is(text, list->items[i]))
            return true;
    return false;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *list) {
    if (list->count)
        qsort((void *)list->items, list->count, sizeof *list->items, compare_strings);
}

bool strings_has_sorted(const Strings *list, const char *text) {
    return list->count && bsearch((const void *)&text, (const void *)list->items, list->count,
                                  sizeof *list->items, compare_strings);
}

char *strings_join(const Strings *list, const char *separator) {
    Buffer joined = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < list->count; i++) {
        buffer_add(&joined, str(i ? separator : ""));
        buffer_add(&joined, str(list->items[i]));
    }
    return buffer_take(&joined);
}

void strings_free(Strings *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (Strings){0};
}
