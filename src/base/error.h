// Why something failed, in words for the user: the cause and, where there is one, the way out.
#pragma once

#include <stdbool.h>

#include "base/memory.h"

// Starts zeroed. The message may quote untrusted text, so it is made printable where it is shown.
typedef struct {
    char *message;
} Error;

// Replaces the message, which may be among the values. A NULL `error` means nobody wants it.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_clear(Error *error);

// For `return FAIL(error, ...)` in a function that returns whether it worked.
#define FAIL(...) (error_set(__VA_ARGS__), false)
