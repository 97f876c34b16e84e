// The leak guard's knowledge of one prompt. Replies go through it as a LeakStream.
#pragma once

#include "guard/leak/match/exact.h"
#include "guard/leak/match/language.h"
#include "guard/leak/match/words.h"

// Read-only once it is made.
typedef struct {
    const LeakSettings *settings;
    Str secret;
    Str public_text;   // in `full` mode, with the secret's stock and dictated lines
    Strings sentences; // the secret's and the reference phrases, each once
    bool *is_secret;   // for each: it says that it is to be hidden, or is a reference phrase
    bool *is_rule;     // for each: it commands, rather than describing the persona
    ExactIndex *exact; // NULL if the guard is off
    WordIndex *words;  // NULL unless meaning is compared
} LeakGuard;

// The texts are copied. The settings must outlive the guard.
LeakGuard *leak_guard_new(const LeakSetup *setup, Error *error);
void leak_guard_free(LeakGuard *guard);

// Whether the exact layer finds anything in a whole text. What the user `typed` is not secret.
bool leak_guard_finds(const LeakGuard *guard, Str typed, Str text);
// Appends what can stand in for all that was `typed`: the parts that have to do with the prompt,
// and the end. This takes one pass, and spares every later check its own.
void leak_guard_condense(const LeakGuard *guard, Str typed, Buffer *out);
// Whether a message, the last of those `typed`, makes the whole reply suspect.
bool leak_guard_is_asked(const LeakGuard *guard, Str message, Str typed);
