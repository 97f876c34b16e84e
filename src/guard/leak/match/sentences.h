// Cuts a stream into sentences, the units that are compared by meaning. A very short sentence joins
// the next and a very long one is cut, so that neither hides what it says or is held for ever.
#pragma once

#include "base/str.h"

enum { SENTENCE_LONGEST = 480 }; // bytes

// Starts zeroed.
typedef struct {
    size_t start;   // of the sentence under way
    size_t at;      // how far the text has been read
    size_t letters; // counted until there are enough
    uint8_t state;
} SentenceCutter;

// `text` is the whole stream so far. If another sentence has ended, `start` moves to its end.
bool sentence_cutter_next(SentenceCutter *cutter, Str text);
// Adds the sentences of a whole text, trimmed.
void sentences_add(Strings *sentences, Str text);
// The sentence up to a comma, colon or semicolon that leaves enough on both sides, or else all of
// it.
Str sentence_first_clause(Str sentence);
