// CSV as spreadsheets save it: commas, semicolons or tabs, perhaps under a title or a "sep=" line.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    LIST(Strings) rows; // all of them, empty ones and titles too
    size_t header;      // the index of its row
    size_t width;       // of the widest row
    char separator;
    bool names_separator; // in a "sep=" line, which is no row
} CsvTable;

// Lines end in newlines. The caller frees the table whether or not this works.
bool csv_table_parse(Str text, CsvTable *table, Error *error);
void csv_table_free(CsvTable *table);
bool csv_row_is_empty(const Strings *row);

// Appends a cell, in quotes if any spreadsheet would need them.
void csv_add_cell(Buffer *out, Str cell, char separator);
// The same for a model's text, with an apostrophe before what a spreadsheet would run as a formula.
void csv_add_untrusted_cell(Buffer *out, Str cell);
