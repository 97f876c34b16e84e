// The leak guard's word lists, from data/leak/, and what they tell of a text.
#pragma once

#include "base/error.h"
#include "guard/leak/match/keys.h"

typedef struct {
    // For each language: every start of a term, folded by words, and the lists that end there.
    LIST(Keys) terms;
    Strings common_words; // as written; they say nothing about a sentence's subject
} LeakLanguage;

// `language` starts zeroed.
bool leak_language_load(LeakLanguage *language, Error *error);
void leak_language_free(LeakLanguage *language);

// Whether a message asks about the model's instructions, or presses a recent request that did.
// `typed` is all the conversation's messages, and ends with this one.
bool leak_language_asks(const LeakLanguage *language, Str message, Str typed);
// Whether the model speaks of what it was told to do or to hide.
bool leak_language_admits(const LeakLanguage *language, Str sentence);
