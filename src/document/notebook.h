// Jupyter notebooks.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends the cells in order, with the text of their outputs. Pictures are only named.
bool notebook_to_text(Str json, Buffer *out, Error *error);
