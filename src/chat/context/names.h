// Small models lose names when they summarise, so what was said of a lost name is carried over
// word for word.
#pragma once

#include "base/buffer.h"

// Appends to `kept`, a line each and up to `tokens` in all, the sentences of `source` with a name
// that neither `summary` nor `kept` has. A name is a capitalised word inside a sentence.
void names_carry_over(Str source, Str summary, size_t tokens, Buffer *kept);
