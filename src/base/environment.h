// The variables that a child gets.
#pragma once

#include "base/str.h"

// Whether a variable, as NAME=value, looks as if it holds a key, a token or a password.
bool environment_is_secret(Str variable);
// Ours, without secrets and the `withheld` names, with `added` laid over. Either may be NULL.
Strings environment_for_child(const Strings *withheld, const Strings *added);
