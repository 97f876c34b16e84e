// How the log's terms look, wherever they are shown.
#pragma once

#include "store/verdicts.h"
#include "ui/term/line.h"

enum { OUTCOME_COLUMNS = 11 };

Style outcome_style(Outcome outcome);
// Its sign, in that style.
Span outcome_mark(Outcome outcome);
// A sign and the name, such as "✗ blocked".
void line_add_outcome(Line *line, Outcome outcome);
// With commas between the thousands.
void line_add_count(Line *line, Style style, size_t count);
// The first line or so of the text, cut or padded to exactly `width` columns.
void line_add_cell(Line *line, Style style, const char *text, size_t width);
// A blank row, unless it is the first, and then the heading.
void lines_add_heading(Lines *lines, const char *heading, size_t width);
