// Small models lose names and figures when they summarise, so the sentences that had them are
// carried over word for word.
#pragma once

#include "base/buffer.h"

typedef enum {
    LOST_NAME,   // a capitalised word inside a sentence
    LOST_DETAIL, // of a statement: a figure, or in a script with no spaces, most of what it says
} Loss;

// Appends to `kept`, a line each and up to `tokens` in all, the sentences of `source` with
// something that neither `summary` nor `kept` has.
void carry_over(Loss loss, Str source, Str summary, size_t tokens, Buffer *kept);
// They also turn a choice into something that is being considered. So this appends the first
// sentence of `typed` if it is a short statement that takes up a word of the `reply` before it, as
// "Larch it is." does. The oldest lines of `kept` make way, to stay within `tokens`.
void carry_over_choice(Str reply, Str typed, size_t tokens, Buffer *kept);
