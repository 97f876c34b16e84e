// Token counts without a tokenizer, on the high side for most models.
#pragma once

#include "base/str.h"

// A tool stops reading by bytes, and ordinary text or code takes at least so many a token.
#define TOKENS_LEAST_BYTES 2.5

size_t tokens_estimate(Str text);
// The start of `text` that takes at most `tokens`, ending after a line or a word if one is near.
Str tokens_head(Str text, size_t tokens);
