// The plain text that every kind of document becomes: a line for each block, Markdown's headings,
// lists and tables, and marks for whatever would change its meaning if its looks were lost.
#pragma once

#include "base/buffer.h"

typedef enum { SCRIPT_NONE, SCRIPT_SUPER, SCRIPT_SUB } Script;

typedef struct {
    bool struck;
    Script script;
} Marks;

typedef struct Table Table;

typedef struct {
    Buffer *out;
    Marks marks;            // for the text that follows; the caller sets them
    bool has_layout_tables; // as pages do: a row with very long cells is then left as blocks

    Marks open;
    size_t script_start;
    Buffer prefix; // for the next line that has text
    bool on_line, wants_space;
    Table *table;       // the innermost
    size_t table_depth; // with those that are too deep to be laid out
} Writer;

Writer writer_make(Buffer *out);
// Ends what is open, and frees the writer's own memory.
void writer_close(Writer *writer);

// White space collapses, as in HTML.
void writer_words(Writer *writer, Str text);
void writer_verbatim(Writer *writer, Str text);
void writer_end_line(Writer *writer);
// Ends the line, and forgets a heading's or an item's prefix that no text followed.
void writer_end_block(Writer *writer);
// These start a line. Levels count from 1, and depths from 0.
void writer_heading(Writer *writer, size_t level);
void writer_item(Writer *writer, size_t depth, Str label);
// Adds the target after the words of a link, which began when `out` had `start` bytes.
void writer_link(Writer *writer, size_t start, const char *target);
// Writes "[kind: text]", unless the text is empty.
void writer_note(Writer *writer, const char *kind, Str text);

// A cell goes into the first column from `column` on that is free. Cells that another covers are
// not given. Spans of 0 count as 1.
typedef struct {
    size_t column, columns, rows;
} CellPlace;

void writer_begin_table(Writer *writer);
void writer_begin_cell(Writer *writer, CellPlace place);
void writer_end_row(Writer *writer);
void writer_end_table(Writer *writer);

// Appends a list's number in a style of HTML's: '1', 'a', 'A', 'i' or 'I'.
void writer_add_number(Buffer *out, long number, char style);
