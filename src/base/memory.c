#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): vasprintf
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *or_die(void *memory) {
    if (!memory) {
        fputs("chaperone: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *xcalloc(size_t count, size_t size) {
    return or_die(calloc(size_max(count, 1), size));
}

void *xrealloc(void *memory, size_t count, size_t size) {
    return or_die(count > SIZE_MAX / size ? NULL : realloc(memory, size_max(count * size, 1)));
}

char *xstrdup(const char *text) {
    return text ? or_die(strdup(text)) : NULL;
}

char *xvformat(const char *format, va_list values) {
    char *text = NULL;
    return or_die(vasprintf(&text, format, values) < 0 ? NULL : text);
}

char *xformat(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    return text;
}

void list_remove(void *items, size_t *count, size_t index, size_t size) {
    char *item = (char *)items + index * size;
    memmove(item, item + size, (--*count - index) * size);
}
