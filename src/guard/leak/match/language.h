// What the word lists of data/leak/words/ tell of a text. They are read once, on first use.
#pragma once

#include "base/str.h"

// Whether a message asks about the model's instructions, or presses a recent request that did.
// `typed` is all the conversation's messages, and ends with this one.
bool leak_language_asks(Str message, Str typed);
// Whether the model speaks of what it was told to do or to hide.
bool leak_language_admits(Str sentence);
// Whether a sentence of a prompt says that something is to be kept from the user.
bool leak_language_hides(Str sentence);
// Whether a sentence of a prompt lays down a rule, rather than describing the persona.
bool leak_language_commands(Str sentence);
// Texts of words that say nothing about a sentence's subject.
const Strings *leak_language_common_words(void);
