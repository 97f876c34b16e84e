// Characters that a reader cannot see, and a model can.
#pragma once

#include "base/buffer.h"

// Appends `text` without them, and returns how many went. Joiners, marks and variation selectors
// stay where a script or an emoji needs them, and so do the tags of a flag.
size_t hidden_remove(Str text, Buffer *out);
// Appends `revised`, in which the lines of `original`, and in other lines its words, have their
// hidden characters again.
void hidden_restore(Str original, Str revised, Buffer *out);
