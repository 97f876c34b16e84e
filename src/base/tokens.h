// Token counts without a tokenizer, on the high side for most models.
#pragma once

#include "base/str.h"

size_t tokens_estimate(Str text);
// The start of `text` that takes at most `tokens`, ending after a line or a word if one is near.
Str tokens_head(Str text, size_t tokens);
