// What a reader takes for one character, and the columns it fills.
#pragma once

#include <wchar.h>

#include "base/str.h"

// Makes wcwidth and curses read UTF-8, whatever the user's locale. terminal_open calls it.
void glyph_use_unicode(void);

// The offset after the grapheme that starts at `at`, which is before the end.
size_t glyph_end(Str text, size_t at);
// The offset of the grapheme that ends at `at`, which is after the start.
size_t glyph_start(Str text, size_t at);
// The columns that printable text fills. One that wcwidth does not know is drawn in one column.
size_t glyph_width(Str text);
// Takes what one cell of the screen shows: a character and the marks on it, `most` in all. Returns
// its columns, which add up to glyph_width.
size_t glyph_take_cell(Str text, size_t *at, wchar_t *characters, size_t most);
