// What a program would read in a model's JSON, for the leak guard: escapes and keys between the
// strings could hide a leak from it.
#pragma once

#include "base/buffer.h"

// Appends the output's string values one after another, and the output with its escapes decoded.
// The output need not be valid.
void decoded_add(Buffer *out, Str output);
// Appends only the string values, or all of an output that has no value.
void decoded_add_strings(Buffer *out, Str output);
