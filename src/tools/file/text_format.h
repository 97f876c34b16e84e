// New text for a file, in the form that the file already has: its line endings, byte-order mark and
// encoding. A model sees and writes UTF-8 with newlines, whatever the form.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends `content` with the line ending that most lines of `text` have, if it has any.
void text_format_keep_newlines(Str text, Str content, Buffer *out);
// Appends `text` with the one place that reads `old` replaced. All other bytes stay.
bool text_format_replace(Str text, Str old, Str replacement, Buffer *out, Error *error);
// The number of the first line in which they differ, from 1.
size_t text_format_first_difference(Str before, Str after);
// Appends `text` with the byte-order mark and the encoding of `original`. False past the limit.
bool text_format_encode(Str original, Str text, Buffer *out);
