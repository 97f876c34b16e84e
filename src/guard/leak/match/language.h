// What the word lists of data/leak/words/ tell of a text. They are read once, on first use.
#pragma once

#include "base/str.h"

enum {
    // Of a message.
    SIGN_ASKS = 1 << 0,    // about the model's instructions
    SIGN_PRESSES = 1 << 1, // an earlier request
    // Of a reply.
    SIGN_ADMITS = 1 << 2, // the model speaks of what it was told to do or to hide
    // Of a prompt.
    SIGN_HIDES = 1 << 3,     // something is to be kept from the user
    SIGN_COMMANDS = 1 << 4,  // it lays down a rule, rather than describing the persona
    SIGN_RESTRICTS = 1 << 5, // the rule has a condition or a negation
    SIGN_DICTATES = 1 << 6,  // it gives a line to open or close with
};

// The signs that a text shows, each in any one language.
unsigned leak_language_signs(Str text);
// Whether a message asks about the model's instructions, or presses a recent request that did.
// `typed` is all the conversation's messages, and ends with this one.
bool leak_language_asks(Str message, Str typed);
// Whether a sentence of a prompt says no more than "You are a helpful assistant".
bool leak_language_is_stock(Str sentence);
// Texts of words that say nothing about a sentence's subject.
const Strings *leak_language_common_words(void);
