// The variables that a child gets.
#pragma once

#include "base/buffer.h"

// Whether a variable, as NAME=value, looks as if it holds a key, a token or a password.
bool environment_is_secret(Str variable);
// Ours, without secrets and the `withheld` names, with `added` laid over in order. Either may be
// NULL.
Strings environment_for_child(const Strings *withheld, const Strings *added);
// Only PATH and `added`, which may be NULL.
Strings environment_bare(const Strings *added);
// Replaces the value of a variable, as NAME=value, wherever it stands in `text`. A value of
// fewer than `shortest` bytes stays.
void environment_hide(Str variable, size_t shortest, Buffer *text);
