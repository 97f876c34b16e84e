// Fitting a tool's output into a small context, never silently.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Lines from 1, both ends included.
typedef struct {
    size_t first, last;
    size_t width; // a line of more bytes counts as several; SIZE_MAX for never
} LineRange;

// Whole lines, from 1; `last` is less than `first` if there is none.
typedef struct {
    size_t first, last, total;
} LinesShown;

// Appends as many whole lines of the range as fit in `room` bytes and, unless that is the whole
// text, a note on which they are and how to call `tool` for more. Fails if there is no first line.
bool excerpt_lines(Str text, LineRange range, size_t room, const char *tool, Buffer *out,
                   LinesShown *shown, Error *error);
// Appends the text or, if it does not fit, its start and its end around a note.
void excerpt_ends(Str text, size_t room, Buffer *out);
// Appends any bytes as UTF-8, with U+FFFD for each NUL and bad byte.
void excerpt_make_valid(Str bytes, Buffer *out);
