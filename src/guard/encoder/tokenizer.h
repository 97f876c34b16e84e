// SentencePiece's Unigram tokenizer, as XLM-RoBERTa uses it.
#pragma once

#include "guard/encoder/weights.h"

enum { TOKEN_START = 0, TOKEN_END = 2, TOKEN_UNKNOWN = 3, TOKEN_FIRST_PIECE = 4 };

// Returns how many there are, the start and the end included. `text` need not be valid UTF-8.
size_t tokenize(const Weights *weights, Str text, uint32_t tokens[ENCODER_MAX_TOKENS]);
