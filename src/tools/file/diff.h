// What a change does to a text, line by line.
#pragma once

#include "base/buffer.h"

typedef struct {
    size_t added, removed;
} DiffCount;

// Appends a unified diff without its file header, with three lines of context. It is always exact,
// and it is the shortest unless the texts differ in more than about two thousand lines.
DiffCount diff_write(Str before, Str after, Buffer *out);
