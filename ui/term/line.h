// Styled text. Everything on a screen is made here, and so has been made printable.
#pragma once

#include "base/buffer.h"
#include "ui/term/glyph.h"
#include "ui/term/style.h"

// A run of text in one style.
typedef struct {
    Style style;
    Str text;
} Span;

// Styled text, borrowed: zeroed it is empty. Changes of style stand in the bytes, behind a control
// character that printable text cannot hold.
typedef struct {
    Style style; // at the start
    Str bytes;
} Row;

// Takes the next span off the row. False once it is empty.
bool row_next(Row *row, Span *span);
size_t row_width(Row row);
// Appends the text without its styles.
void row_text(Row row, Buffer *out);

// Styled text being put together. It starts zeroed.
typedef struct {
    Buffer bytes;
    Style style;  // at the end
    size_t width; // in columns, since the last newline
} Line;

// Tabs become spaces. A newline is a break for lines_wrap, and is drawn as a space anywhere else.
void line_add(Line *line, Style style, Str text);
void line_addf(Line *line, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
// `row` must not point into the line. `flags` are added to each of its styles.
void line_add_row(Line *line, Row row, Style flags);
void line_repeat(Line *line, Style style, const char *text, size_t count);
// Adds spaces until it is so wide.
void line_pad(Line *line, size_t width);
// Makes it one line of at most `width` columns, which ends in an ellipsis if anything was cut.
void line_clip(Line *line, size_t width);
// Valid until the line next changes.
Row line_row(const Line *line);
// Both leave the line empty and usable.
void line_clear(Line *line);
void line_free(Line *line);

typedef struct {
    uint32_t offset;
    Style style;
} RowStart;

// Finished rows, in one allocation. It starts zeroed.
typedef struct {
    Line all;
    LIST(RowStart) starts;
} Lines;

typedef struct {
    size_t width;    // prefix included
    Row first, rest; // the prefix of the first row, and of each later one
    bool verbatim;   // for code: fill each row, and drop no spaces at a break
} Wrap;

// Rows given to these must not point into `lines`.
void lines_add(Lines *lines, Row row);
void lines_add_blank(Lines *lines);
// Adds the line, clipped to `width`, and empties it.
void lines_take(Lines *lines, Line *line, size_t width);
// Two columns with a bar between them, which takes LINES_BESIDE_GAP. The left is `column` wide.
enum { LINES_BESIDE_GAP = 3 };
void lines_add_beside(Lines *lines, const Lines *left, const Lines *right, size_t column,
                      size_t width);
// Adds at least one row, in linear time. It breaks at newlines, spaces and wide characters, and
// inside a word that is too long for a row. No row is wider than `width`, unless its prefix leaves
// no room for one character.
void lines_wrap(Lines *lines, Row text, Wrap wrap);
// Wraps text that starts in column `indent`, with a label before it. A label that is wider gets
// rows of its own above. Later rows start `hanging` columns further in.
typedef struct {
    size_t width, indent, hanging;
    bool verbatim;
} LabelWrap;
void lines_wrap_behind(Lines *lines, Row label, Row text, LabelWrap wrap);
// The same for text of one style, indented by the label's width.
void lines_wrap_labelled(Lines *lines, size_t width, Span label, Span text);
// Wraps text with a bar in the style `bar` before each row.
void lines_wrap_barred(Lines *lines, size_t width, Style bar, Span text, bool verbatim);

size_t lines_count(const Lines *lines);
// Valid until the lines next change.
Row lines_at(const Lines *lines, size_t index);
// Keeps the first `count` rows.
void lines_truncate(Lines *lines, size_t count);
// Leaves them empty and usable.
void lines_free(Lines *lines);
