// The .idx file of a git pack, in version 2.
#pragma once

#include "base/buffer.h"

// Appends the ids of the pack's objects in hexadecimal, one a line. The file does not say how long
// an id is. False if it is no such index, is cut off, or does not fit `ids`.
bool pack_index_read(Str index, size_t id_bytes, Buffer *ids);
