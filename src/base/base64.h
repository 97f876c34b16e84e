#pragma once

#include "base/buffer.h"

// Appends the standard alphabet, with padding.
void base64_encode(Str bytes, Buffer *out);
