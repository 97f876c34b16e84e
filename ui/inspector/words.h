// How the log's terms look, wherever they are shown.
#pragma once

#include "store/verdicts.h"
#include "ui/term/line.h"

enum { OUTCOME_COLUMNS = 11 };

Style outcome_style(Outcome outcome);
// A sign and the name, such as "✗ blocked".
void line_add_outcome(Line *line, Outcome outcome);
// With commas between the thousands.
void line_add_count(Line *line, Style style, size_t count);
// The first line or so of the text, cut or padded to exactly `width` columns.
void line_add_cell(Line *line, Style style, const char *text, size_t width);
// A blank row, unless it is the first, and then the heading.
void lines_add_heading(Lines *lines, const char *heading, size_t width);
// Wraps the text behind the label, and frees both. Later rows start `hanging` columns further in.
void lines_take_behind(Lines *lines, Line *label, Line *text, Wrap wrap, size_t hanging);
