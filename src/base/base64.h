#pragma once

#include "base/buffer.h"

// Appends the standard alphabet, with padding.
void base64_encode(Str bytes, Buffer *out);
// Passes over white space and padding. False if there is anything else, or `out` is full.
bool base64_decode(Str text, Buffer *out);
