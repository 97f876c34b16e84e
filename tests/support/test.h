// cmocka, with the headers it needs first and assertions on our own types.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"
#include "base/str.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_str(found, wanted)                                                                  \
    do {                                                                                           \
        char *found_text = str_copy(found);                                                        \
        assert_string_equal(found_text, wanted);                                                   \
        free(found_text);                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!str_contains(str(text), str(part)))                                                   \
            fail_msg("\"%s\" is not in:\n%s", part, text);                                         \
    } while (0)

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        if (str_contains(str(text), str(part)))                                                    \
            fail_msg("\"%s\" is in:\n%s", part, text);                                             \
    } while (0)

// A seeded generator for property tests: a number below `bound`.
static inline size_t roll(uint64_t *seed, size_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*seed >> 33) % bound;
}
