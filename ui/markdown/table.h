// A Markdown table: a grid if its words fit, and else one record after another.
#pragma once

#include "ui/term/line.h"

// `text` is the head, the alignments and the rows, a line each. Every row stands behind `margin`.
void markdown_table_add(Lines *lines, Str text, Row margin, size_t width);
