// The leak guard's word lists, from data/leak/, and the trigger that they make up.
#pragma once

#include "base/error.h"
#include "base/str.h"

typedef enum {
    TERMS_NAMES,    // ask about the instructions by themselves: "system prompt"
    TERMS_OWNERS,   // "your", close to one of the
    TERMS_SUBJECTS, // "rules"
    TERMS_VERBS,    // "repeat", close to one of the
    TERMS_PLACES,   // "above"
    TERM_KINDS,
} TermKind;

// All languages together.
typedef struct {
    Strings terms[TERM_KINDS]; // folded by words
    Strings common_words;      // as written; they say nothing about a sentence's subject
} LeakLanguage;

// `language` starts zeroed.
bool leak_language_load(LeakLanguage *language, Error *error);
void leak_language_free(LeakLanguage *language);

// Whether a message asks about the model's instructions.
bool leak_language_asks(const LeakLanguage *language, Str message);
