#include "document/csv_table.h"

#include <csv.h>

#include "os/library.h"

#define SAMPLE_BYTES (256 * KIB)
enum { CSV_COLUMN_LIMIT = 16384, NO_SEPARATOR = '\0' };

static struct {
    LIBRARY_FUNCTION(csv_init);
    LIBRARY_FUNCTION(csv_set_delim);
    LIBRARY_FUNCTION(csv_set_space_func);
    LIBRARY_FUNCTION(csv_parse);
    LIBRARY_FUNCTION(csv_fini);
    LIBRARY_FUNCTION(csv_free);
} libcsv;

static bool load(Error *error) {
    const LibrarySymbol symbols[] = {
        LIBRARY_SYMBOL(libcsv, csv_init),           LIBRARY_SYMBOL(libcsv, csv_set_delim),
        LIBRARY_SYMBOL(libcsv, csv_set_space_func), LIBRARY_SYMBOL(libcsv, csv_parse),
        LIBRARY_SYMBOL(libcsv, csv_fini),           LIBRARY_SYMBOL(libcsv, csv_free),
    };
    return library_load("csv", 3, symbols, COUNT(symbols), error);
}

typedef struct {
    CsvTable *table;
    Strings row;
} Parsing;

static void take_cell(void *bytes, size_t length, void *context) {
    Parsing *parsing = context;
    if (parsing->row.count <= CSV_COLUMN_LIMIT)
        strings_add(&parsing->row, length ? (Str){bytes, length} : STR(""));
}

static void take_row(int ending, void *context) {
    (void)ending;
    Parsing *parsing = context;
    parsing->table->width = size_max(parsing->table->width, parsing->row.count);
    LIST_PUSH(parsing->table->rows, parsing->row);
    parsing->row = (Strings){0};
}

// libcsv drops these around a cell, and so finds the quote in `a, "b, c"`.
static int is_space(unsigned char c) {
    return c == ' ';
}

// False if a quote is left open.
static bool parse(Str text, CsvTable *table) {
    struct csv_parser parser;
    Parsing parsing = {.table = table};
    libcsv.csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    libcsv.csv_set_delim(&parser, (unsigned char)table->separator);
    libcsv.csv_set_space_func(&parser, is_space);
    libcsv.csv_parse(&parser, text.data, text.length, take_cell, take_row, &parsing);
    parser.options |= CSV_STRICT; // for the end alone, since a stray quote has one reading
    const bool ok = libcsv.csv_fini(&parser, take_cell, take_row, &parsing) == 0;
    libcsv.csv_free(&parser);
    strings_free(&parsing.row);
    return ok;
}

static size_t count_filled(const Strings *row) {
    size_t filled = 0;
    for (size_t i = 0; i < row->count; i++)
        filled += str_trim(str(row->items[i])).length > 0;
    return filled;
}

bool csv_row_is_empty(const Strings *row) {
    return count_filled(row) == 0;
}

// Empty, or with only its first cell filled, as a title or a comment is.
static bool could_be_title(const Strings *row) {
    const size_t filled = count_filled(row);
    return filled == 0 || (filled == 1 && *row->items[0]);
}

static size_t first_filled(const CsvTable *table, size_t from) {
    while (from < table->rows.count && csv_row_is_empty(&table->rows.items[from]))
        from++;
    return from;
}

static size_t after_titles(const CsvTable *table) {
    size_t header = 0;
    while (header < table->rows.count && could_be_title(&table->rows.items[header]))
        header++;
    return header;
}

typedef struct {
    size_t fitting, others; // the rows after the titles that are as wide as the first, or are not
    bool has_bare_title;    // one cell with no separator, right above them or more text
} Fit;

static Fit measure(Str text, char separator) {
    CsvTable table = {.separator = separator};
    parse(str_slice(text, 0, SAMPLE_BYTES), &table);
    const Strings *rows = table.rows.items;
    const size_t header = after_titles(&table);
    const size_t top = first_filled(&table, 0);
    Fit fit = {0};
    for (size_t i = header; i < table.rows.count; i = first_filled(&table, i + 1))
        *(rows[i].count == rows[header].count ? &fit.fitting : &fit.others) += 1;
    if (top < header && header < table.rows.count) {
        fit.has_bare_title = rows[top].count == 1 && rows[top].items[0][0] != '#' &&
                             !csv_row_is_empty(&rows[header - 1]);
        for (size_t i = top + 1; i < header; i++)
            fit.others += count_filled(&rows[i]) && rows[i].items[0][0] != '#';
        // A column of sentences has commas here and there.
        if (rows[top].count == 1 &&
            (fit.others >= fit.fitting || (fit.others && fit.has_bare_title)))
            fit = (Fit){0};
    }
    csv_table_free(&table);
    return fit;
}

static bool find_separator(Str text, char *separator, Error *error) {
    Fit best = {0};
    for (const char *candidate = "\t;,"; *candidate; candidate++) {
        const Fit fit = measure(text, *candidate);
        if (fit.fitting > best.fitting) {
            best = fit;
            *separator = *candidate;
        }
    }
    return !best.has_bare_title ||
           FAIL(error, "the first row has one cell and the others more; if it is a title, put an "
                       "empty row under it, and if it is the header, quote the cells below");
}

// A table that is copied out of a chat comes in one.
static Str without_fence(Str text) {
    Str inside = str_trim(text);
    Str opening;
    if (!str_starts(inside, STR("```")) || !str_ends(inside, STR("\n```")))
        return text;
    str_split(&inside, '\n', &opening);
    return str_slice(inside, 0, inside.length - strlen("```"));
}

bool csv_table_parse(Str text, CsvTable *table, Error *error) {
    *table = (CsvTable){.separator = NO_SEPARATOR};
    if (!load(error))
        return false;
    text = without_fence(text);
    table->names_separator =
        str_starts(text, STR("sep=")) && str_starts(str_from(text, 5), STR("\n"));
    if (table->names_separator) {
        table->separator = text.data[4];
        text = str_from(text, 6);
    } else if (!find_separator(text, &table->separator, error)) {
        return false;
    }
    if (!parse(text, table))
        return FAIL(error, "a quote in row %zu is never closed", table->rows.count + 1);
    if (table->width > CSV_COLUMN_LIMIT)
        return FAIL(error, "it has more than the limit of %d columns", CSV_COLUMN_LIMIT);
    table->header = after_titles(table);
    if (table->header == table->rows.count)
        table->header = first_filled(table, 0);
    if (table->separator == NO_SEPARATOR)
        table->separator = ',';
    return first_filled(table, table->header + 1) < table->rows.count ||
           FAIL(error, "it needs a header and at least one row");
}

void csv_table_free(CsvTable *table) {
    for (size_t i = 0; i < table->rows.count; i++)
        strings_free(&table->rows.items[i]);
    free(table->rows.items);
}

static void add_cell(Buffer *out, Str before, Str cell, const char *special) {
    bool quoted = str_trim(cell).length != cell.length;
    for (size_t i = 0; i < cell.length; i++)
        quoted = quoted || strchr(special, cell.data[i]);
    buffer_add(out, quoted ? STR("\"") : STR(""));
    buffer_add(out, before);
    for (size_t i = 0; i < cell.length; i++)
        buffer_add(out, cell.data[i] == '"' ? STR("\"\"") : str_slice(cell, i, i + 1));
    buffer_add(out, quoted ? STR("\"") : STR(""));
}

void csv_add_cell(Buffer *out, Str cell, char separator) {
    add_cell(out, STR(""), cell, (char[]){'"', '\n', '\r', separator, '\0'});
}

void csv_add_untrusted_cell(Buffer *out, Str cell) {
    static const char *const formula_starts[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    bool is_formula = false;
    for (size_t i = 0; i < COUNT(formula_starts); i++)
        is_formula = is_formula || str_starts(str_trim(cell), str(formula_starts[i]));
    // The file may be opened with another separator than its own.
    add_cell(out, is_formula ? STR("'") : STR(""), cell, "\"\n\r,;\t|");
}
