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
    uint8_t kind; // a FoldedKind
    uint8_t count;
    uint8_t symbols[6];
} Folded;

Folded leak_fold_beyond_ascii(int32_t code_point);

// The symbol of an ASCII character, or 0.
static inline uint8_t leak_fold_ascii(uint8_t c) {
    const uint8_t lower = c | 0x20;
    const uint8_t digit = (uint8_t)(c - '0') < 10 ? c : 0;
    return (uint8_t)(lower - 'a') < 26 ? lower : digit;
}

// Folds the character at `*at`, which moves past it.
static inline Folded leak_fold_next(Str text, size_t *at) {
    const uint8_t byte = (uint8_t)text.data[*at];
    if (byte >= 0x80)
        return leak_fold_beyond_ascii(text_next(text, at));
    const uint8_t symbol = leak_fold_ascii(byte);
    ++*at;
    return (Folded){symbol ? FOLDED_LETTER : FOLDED_GAP, symbol != 0, {symbol}};
}

// Appends the symbols of `text`.
void leak_fold(Buffer *out, Str text);
// The same with a space before each word and after the last. Each CJK character is a word.
void leak_fold_words(Buffer *out, Str text);
