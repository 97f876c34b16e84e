// What was pasted and not typed, which the gate must not take as a request. A paste is known by its
// text, so it is found again in a message that comes back from the queue, the history or $EDITOR.
#pragma once

#include "base/buffer.h"

// Only the latest few are kept, and only those of several words: a path or a URL asks for nothing.
void pastes_add(Strings *pastes, Str pasted);
// Call before `text` changes between `from` and `to`. What that leaves of a paste stays pasted.
void pastes_cut(Strings *pastes, Str text, size_t from, size_t to);
// The message as the gate should read it, with each paste as a code span. The caller frees it.
char *pastes_quote(const Strings *pastes, Str message);
