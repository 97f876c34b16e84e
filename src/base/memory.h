// Allocation that never returns NULL: running out of memory ends the program.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xrealloc(void *memory, size_t count, size_t size);
// NULL stays NULL.
char *xstrdup(const char *text);
NEVER_NULL char *xformat(const char *format, ...) PRINTF_LIKE(1, 2);
NEVER_NULL char *xvformat(const char *format, va_list values) PRINTF_LIKE(1, 0);

// A growing array. It starts zeroed; free(list.items) ends it.
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        if ((list).count == (list).capacity) {                                                     \
            (list).capacity = (list).capacity ? 2 * (list).capacity : 8;                           \
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers */            \
            (list).items = xrealloc((void *)(list).items, (list).capacity, sizeof *(list).items);  \
        }                                                                                          \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

// Keeps the order of the others. What the item owns must have been freed.
#define LIST_REMOVE(list, index)                                                                   \
    list_remove((void *)(list).items, &(list).count, (index),                                      \
                sizeof *(list).items) /* NOLINT(bugprone-sizeof-expression) */
void list_remove(void *items, size_t *count, size_t index, size_t size);

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}
