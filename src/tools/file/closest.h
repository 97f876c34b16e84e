// Helping a model whose `old` is not in the file.
#pragma once

#include "base/buffer.h"

// Appends the lines of `text` that are most like `wanted`, each after its number. False if none is
// much like it. It takes time by the length of the text.
bool closest_lines(Str text, Str wanted, Buffer *out);
