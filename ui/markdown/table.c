#include "ui/markdown/table.h"

#include "ui/markdown/span.h"

enum {
    MAX_COLUMNS = 32, // the last takes the rest of its row
    GAP = 3,
    LONGEST_UNBROKEN = 16,
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    size_t least, most, width;
    Alignment alignment;
} Column;

typedef struct {
    Line *cells;
    size_t count;
} TableRow;

typedef struct {
    Lines *lines;
    Row margin;
    size_t width;
    Column columns[MAX_COLUMNS];
    size_t column_count;
    LIST(TableRow) rows; // the head first
} Table;

// A bar in a code span or after a backslash is text.
static size_t cell_length(Str row) {
    for (size_t i = 0; i < row.length; i++) {
        if (row.data[i] == '|')
            return i;
        const size_t code =
            row.data[i] == '`' ? str_find(str_from(row, i + 1), STR("`")) : NOT_FOUND;
        if (code != NOT_FOUND)
            i += code + 1;
        else if (row.data[i] == '\\')
            i++;
    }
    return row.length;
}

static size_t split_cells(Str row, Str cells[MAX_COLUMNS]) {
    row = str_trim(row);
    row = str_from(row, str_starts(row, STR("|")));
    size_t count = 0;
    while (row.length) {
        const size_t length = count + 1 < MAX_COLUMNS ? cell_length(row) : row.length;
        cells[count++] = str_trim(str_slice(row, 0, length));
        row = str_from(row, length + 1);
    }
    return count;
}

static size_t longest_word(Row cell) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    row_text(cell, &text);
    size_t longest = 0;
    Str rest = buffer_str(&text);
    for (Str word; str_split(&rest, ' ', &word);)
        longest = size_max(longest, glyph_width(word));
    buffer_free(&text);
    return longest;
}

static void read_row(Table *table, Str line) {
    Str cells[MAX_COLUMNS];
    const size_t count = split_cells(line, cells);
    const TableRow row = {xcalloc(count + 1, sizeof(Line)), count};
    for (size_t i = 0; i < count; i++) {
        Line *cell = &row.cells[i];
        // A bar must be escaped in a cell even inside code.
        Buffer text = buffer_make(BUFFER_DERIVED);
        buffer_add(&text, cells[i]);
        buffer_replace(&text, STR("\\|"), STR("|"));
        markdown_span_add(cell, table->rows.count ? STYLE_PLAIN : STYLE_BOLD, buffer_str(&text));
        buffer_free(&text);
        Column *column = &table->columns[i];
        column->most = size_max(column->most, cell->width);
        column->least =
            size_max(column->least, size_min(longest_word(line_row(cell)), LONGEST_UNBROKEN));
    }
    table->column_count = size_max(table->column_count, count);
    LIST_PUSH(table->rows, row);
}

static void read_alignments(Table *table, Str line) {
    Str cells[MAX_COLUMNS];
    for (size_t i = split_cells(line, cells); i-- > 0;)
        if (str_ends(cells[i], STR(":")))
            table->columns[i].alignment =
                str_starts(cells[i], STR(":")) ? ALIGN_CENTRE : ALIGN_RIGHT;
}

// Each column starts at its longest word, and the narrowest that wants more grows first.
static bool fit_columns(Table *table) {
    size_t used = row_width(table->margin);
    for (size_t i = 0; i < table->column_count; i++) {
        table->columns[i].width = table->columns[i].least;
        used += table->columns[i].width + (i ? GAP : 0);
    }
    for (; used < table->width; used++) {
        Column *narrowest = NULL;
        for (Column *column = table->columns; column < table->columns + table->column_count;
             column++)
            if (column->width < column->most && (!narrowest || column->width < narrowest->width))
                narrowest = column;
        if (!narrowest)
            break;
        narrowest->width++;
    }
    return used <= table->width;
}

static Row cell_at(const TableRow *row, size_t column) {
    return column < row->count ? line_row(&row->cells[column]) : (Row){0};
}

static void add_grid_rule(Table *table) {
    Line line = {0};
    line_add_row(&line, table->margin, 0);
    for (size_t i = 0; i < table->column_count; i++) {
        line_add(&line, STYLE_BORDER, str(i ? "─┼─" : ""));
        line_repeat(&line, STYLE_BORDER, "─", table->columns[i].width);
    }
    lines_add(table->lines, line_row(&line));
    line_free(&line);
}

static void add_aligned(Line *line, const Column *column, Row text, bool is_last) {
    const size_t start = line->width;
    const size_t spare = column->width - size_min(row_width(text), column->width);
    if (column->alignment != ALIGN_LEFT)
        line_pad(line, start + (column->alignment == ALIGN_RIGHT ? spare : spare / 2));
    line_add_row(line, text, 0);
    if (!is_last)
        line_pad(line, start + column->width);
}

static void add_grid_row(Table *table, const TableRow *row) {
    Lines wrapped[MAX_COLUMNS] = {0};
    size_t height = 0;
    for (size_t i = 0; i < table->column_count; i++) {
        lines_wrap(&wrapped[i], cell_at(row, i), (Wrap){.width = table->columns[i].width});
        height = size_max(height, lines_count(&wrapped[i]));
    }
    Line line = {0};
    for (size_t y = 0; y < height; y++) {
        line_clear(&line);
        line_add_row(&line, table->margin, 0);
        for (size_t i = 0; i < table->column_count; i++) {
            line_add(&line, STYLE_BORDER, str(i ? " │ " : ""));
            const Row text = y < lines_count(&wrapped[i]) ? lines_at(&wrapped[i], y) : (Row){0};
            add_aligned(&line, &table->columns[i], text, i + 1 == table->column_count);
        }
        lines_add(table->lines, line_row(&line));
    }
    line_free(&line);
    for (size_t i = 0; i < table->column_count; i++)
        lines_free(&wrapped[i]);
}

static void add_grid(Table *table) {
    bool wraps = false;
    for (size_t i = 0; i < table->column_count; i++)
        wraps |= table->columns[i].width < table->columns[i].most;
    for (size_t i = 0; i < table->rows.count; i++) {
        if (i == 1 || (i > 1 && wraps))
            add_grid_rule(table);
        add_grid_row(table, &table->rows.items[i]);
    }
}

// A value stands behind its heading. The first record has every heading, and later ones only the
// short headings of their own cells, so that a table cannot grow by much.
static void add_record(Table *table, const TableRow *row, bool is_first) {
    const TableRow *head = &table->rows.items[0];
    Line hanging = {0};
    line_add_row(&hanging, table->margin, 0);
    line_add(&hanging, STYLE_PLAIN, STR("  "));
    Line field = {0};
    for (size_t i = 0; i < (is_first ? table->column_count : row->count); i++) {
        line_clear(&field);
        line_add_row(&field, cell_at(head, i), 0);
        if (!is_first)
            line_clip(&field, 2 * (size_t)LONGEST_UNBROKEN);
        line_add(&field, STYLE_QUIET, str(field.width ? ": " : ""));
        line_add_row(&field, cell_at(row, i), 0);
        lines_wrap(table->lines, line_row(&field),
                   (Wrap){table->width, table->margin, line_row(&hanging), false});
    }
    line_free(&field);
    line_free(&hanging);
}

static void add_records(Table *table) {
    if (table->rows.count == 1)
        add_record(table, &(TableRow){0}, true);
    for (size_t i = 1; i < table->rows.count; i++) {
        if (i > 1)
            lines_add(table->lines, table->margin);
        add_record(table, &table->rows.items[i], i == 1);
    }
}

void markdown_table_add(Lines *lines, Str text, Row margin, size_t width) {
    Table table = {.lines = lines, .margin = margin, .width = width};
    size_t number = 0;
    for (Str line; str_split(&text, '\n', &line); number++) {
        if (number == 1)
            read_alignments(&table, line);
        else
            read_row(&table, line);
    }
    if (fit_columns(&table))
        add_grid(&table);
    else
        add_records(&table);
    for (size_t i = 0; i < table.rows.count; i++) {
        for (size_t j = 0; j < table.rows.items[i].count; j++)
            line_free(&table.rows.items[i].cells[j]);
        free(table.rows.items[i].cells);
    }
    free(table.rows.items);
}
