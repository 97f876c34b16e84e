// The macros of character cards, such as {{char}} and {{random:a,b}}.
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *character, *user;
    const char *original; // for {{original}}; may be NULL
    uint64_t random;      // the state behind {{random}} and {{roll}}; {{pick}} depends on the text
} Macros;

// Appends the text with its macros replaced. One that is unknown stays as it is.
void macros_expand(Macros *macros, const char *source, Buffer *out);
