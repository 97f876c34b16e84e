// What a change does to a text, line by line.
#pragma once

#include "base/buffer.h"

typedef struct {
    size_t added, removed;
} DiffCount;

// Appends a unified diff without its file header, with three lines of context. It is always exact,
// and it is the shortest unless the texts differ in more than about two thousand lines.
DiffCount diff_write(Str before, Str after, Buffer *out);

// Appends `base` with the changes that `mine` and `theirs` each made to it. False if they change
// the same or neighbouring lines in different ways.
bool diff_merge(Str base, Str mine, Str theirs, Buffer *out);
