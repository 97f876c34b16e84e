// `ask --each-row`: what the model gets of a row, and the row written back with its new columns.
#pragma once

#include "document/csv_table.h"
#include "schema/schema.h"

typedef struct {
    CsvTable table;
    const Json *fields; // the schema's properties; NULL for one column with the whole answer
    const char *whole;  // that column's name
    bool has_mark;      // the input had a byte-order mark, so the output has one: Excel needs it
} AskRows;

void ask_rows_choose_columns(AskRows *rows, const Schema *schema);
// Appends a line of "heading: value" for each cell that has one.
void ask_rows_describe(const AskRows *rows, size_t index, Buffer *out);
// Appends all down to the header.
void ask_rows_write_header(const AskRows *rows, Buffer *out);
// Appends the row. The new cells come from `value`, or if that is NULL from `reply`.
void ask_rows_write(const AskRows *rows, size_t index, const Json *value, Str reply, Buffer *out);
