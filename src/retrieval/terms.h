// Words for FTS5, whose tokenizer takes a whole run of Chinese, Japanese or Thai for one.
#pragma once

#include "base/buffer.h"

// Appends the text to index, with a space around each character of such a script.
void terms_add_spaced(Buffer *out, Str text);
// The distinct words of a question, and the pairs of neighbouring characters in such a script. Each
// is a quoted FTS5 phrase, so none can be syntax.
Strings terms_of_question(Str question);
