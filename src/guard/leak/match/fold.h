// Folding: text as the leak guard compares it. Letters and digits become symbols of one byte,
// without case or accents, and all else is dropped. A CJK character becomes three symbols, so a
// count of symbols is the same measure of content in any script.
#pragma once

#include "base/text.h"

typedef enum {
    FOLDED_GAP,    // it parts words
    FOLDED_LETTER, // it belongs to a word; an accent on its own has no symbols
    FOLDED_WIDE,   // CJK: it may be a word by itself
} FoldedKind;

typedef struct {
    uint64_t symbols; // up to eight, with the first in the lowest byte; no symbol is 0
    FoldedKind kind;
} Folded;

extern const uint8_t LEAK_ASCII_SYMBOLS[128]; // 0 for a gap

Folded leak_fold_beyond_ascii(int32_t code_point);

// Folds the character at `*at`, which moves past it.
static inline Folded leak_fold_next(Str text, size_t *at) {
    const uint8_t byte = (uint8_t)text.data[*at];
    if (byte < 0x80) {
        const uint8_t symbol = LEAK_ASCII_SYMBOLS[byte];
        ++*at;
        return (Folded){symbol, symbol ? FOLDED_LETTER : FOLDED_GAP};
    }
    size_t length = 0; // so that `*at` can stay in a register
    const int32_t code_point = text_next(str_from(text, *at), &length);
    *at += length;
    return leak_fold_beyond_ascii(code_point);
}

// Appends the symbols of `text`.
void leak_fold(Buffer *out, Str text);
// The same with a space before each word and after the last. Each CJK character is a word.
void leak_fold_words(Buffer *out, Str text);
