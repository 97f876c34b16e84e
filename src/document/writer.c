#include "document/writer.h"

#include <ctype.h>

enum {
    TABLE_DEPTH_LIMIT = 16,
    TABLE_COLUMN_LIMIT = 16384, // a spreadsheet's
    CELL_MOST_LINES = 20,       // with more, the table lays out a page and holds no data
    REPEATED_MOST_BYTES = 200,
    MOST_INDENTS = 8,
};

typedef struct {
    size_t start; // in the output
    CellPlace place;
} Cell;

// A cell that spans rows is repeated in each, so that a row can be read alone.
typedef struct {
    size_t covered_until; // the first row in which the column is free again
    char *repeated;
} Column;

struct Table {
    Table *outer;
    LIST(Cell) cells; // of the open row
    LIST(Column) columns;
    size_t row, next_column;
    bool has_columns;
};

Writer writer_make(Buffer *out) {
    return (Writer){.out = out, .prefix = buffer_make(BUFFER_DERIVED)};
}

// Moves what was written since `start` out of the output. The caller frees it.
static char *take_tail(Writer *writer, size_t start) {
    char *tail = str_copy(str_from(buffer_str(writer->out), start));
    if (!writer->out->overflowed)
        buffer_truncate(writer->out, start);
    return tail;
}

// 10^2, but x^(n+1).
static void close_script(Writer *writer) {
    const Str text = str_from(buffer_str(writer->out), writer->script_start);
    bool is_word = true;
    for (size_t i = 0; i < text.length; i++)
        is_word = is_word && !strchr(" +-*/,=", text.data[i]);
    if (!is_word && text.length > 1) {
        char *tail = take_tail(writer, writer->script_start);
        buffer_addf(writer->out, "(%s)", tail);
        free(tail);
    }
    writer->open.script = SCRIPT_NONE;
}

static void close_marks(Writer *writer, Marks kept) {
    const bool struck_changes = writer->open.struck != kept.struck;
    if (writer->open.script && (struck_changes || writer->open.script != kept.script))
        close_script(writer);
    if (writer->open.struck && struck_changes) {
        buffer_add_char(writer->out, ']');
        writer->open.struck = false;
    }
}

static void begin_text(Writer *writer) {
    close_marks(writer, writer->marks);
    if (!writer->on_line) {
        buffer_add(writer->out, buffer_str(&writer->prefix));
        buffer_truncate(&writer->prefix, 0);
    } else if (writer->wants_space) {
        buffer_add_char(writer->out, ' ');
    }
    if (writer->marks.struck && !writer->open.struck)
        buffer_add(writer->out, STR("[struck out: "));
    if (writer->marks.script && !writer->open.script) {
        buffer_add_char(writer->out, writer->marks.script == SCRIPT_SUPER ? '^' : '_');
        writer->script_start = writer->out->length;
    }
    writer->open = writer->marks;
    writer->on_line = true;
    writer->wants_space = false;
}

static bool is_space(char c) {
    return (unsigned char)c <= ' ';
}

void writer_words(Writer *writer, Str text) {
    for (size_t at = 0; at < text.length;) {
        if (is_space(text.data[at])) {
            writer->wants_space = true;
            at++;
            continue;
        }
        // Words with single spaces between them are copied together.
        const size_t start = at;
        while (at < text.length &&
               (!is_space(text.data[at]) ||
                (text.data[at] == ' ' && at + 1 < text.length && !is_space(text.data[at + 1]))))
            at++;
        begin_text(writer);
        buffer_add(writer->out, str_slice(text, start, at));
    }
}

void writer_verbatim(Writer *writer, Str text) {
    if (text.length == 0)
        return;
    begin_text(writer);
    buffer_add(writer->out, text);
    writer->on_line = text.data[text.length - 1] != '\n';
}

void writer_end_line(Writer *writer) {
    const bool has_marks = writer->open.struck || writer->open.script;
    close_marks(writer, (Marks){0});
    if (writer->on_line || has_marks)
        buffer_add_char(writer->out, '\n');
    writer->on_line = writer->wants_space = false;
}

void writer_end_block(Writer *writer) {
    writer_end_line(writer);
    buffer_truncate(&writer->prefix, 0);
}

void writer_heading(Writer *writer, size_t level) {
    writer_end_line(writer);
    buffer_add(&writer->prefix, str_from(STR("###### "), 6 - size_min(size_max(level, 1), 6)));
}

void writer_item(Writer *writer, size_t depth, Str label) {
    writer_end_line(writer);
    for (size_t i = 0; writer->prefix.length == 2 * i && i < size_min(depth, MOST_INDENTS); i++)
        buffer_add(&writer->prefix, STR("  "));
    buffer_add(&writer->prefix, label);
    buffer_add(&writer->prefix, label.length ? STR(" ") : STR(""));
}

void writer_link(Writer *writer, size_t start, const char *target) {
    const Str address = str_trim(str(target));
    const Str words = str_trim(str_from(buffer_str(writer->out), start));
    if (!address.length || !words.length || address.data[0] == '#' ||
        str_starts(address, STR("javascript:")) || str_starts(address, STR("data:")) ||
        str_ends(words, str_from(address, str_starts(address, STR("mailto:")) ? 7 : 0)))
        return;
    const bool had_space = writer->wants_space;
    writer_words(writer, STR(" ("));
    writer_words(writer, address);
    writer_words(writer, STR(")"));
    writer->wants_space = had_space;
}

void writer_note(Writer *writer, const char *kind, Str text) {
    text = str_trim(text);
    if (text.length == 0)
        return;
    char *note = xformat("[%s: %.*s]", kind, STR_ARGS(text));
    writer_words(writer, str(note));
    free(note);
}

static Table *open_table(const Writer *writer) {
    return writer->table_depth <= TABLE_DEPTH_LIMIT ? writer->table : NULL;
}

void writer_begin_table(Writer *writer) {
    writer_end_block(writer);
    if (++writer->table_depth > TABLE_DEPTH_LIMIT)
        return;
    Table *table = xcalloc(1, sizeof *table);
    table->outer = writer->table;
    writer->table = table;
}

static bool is_covered(const Table *table, size_t column) {
    return column < table->columns.count && table->columns.items[column].covered_until > table->row;
}

void writer_begin_cell(Writer *writer, CellPlace place) {
    writer_end_block(writer);
    Table *table = open_table(writer);
    if (!table)
        return;
    place.column = size_max(size_min(place.column, TABLE_COLUMN_LIMIT), table->next_column);
    while (is_covered(table, place.column))
        place.column++;
    const size_t room = TABLE_COLUMN_LIMIT - size_min(place.column, TABLE_COLUMN_LIMIT);
    place.columns = size_max(size_min(place.columns, room), 1);
    table->next_column = place.column + place.columns;
    LIST_PUSH(table->cells, (Cell){writer->out->length, place});
}

// `row` is the output from the first cell on.
static Str cell_text(const Table *table, Str row, size_t index) {
    const Cell *cells = table->cells.items;
    const size_t end = index + 1 < table->cells.count ? cells[index + 1].start : SIZE_MAX;
    return str_trim(str_slice(row, cells[index].start - cells[0].start, end - cells[0].start));
}

static size_t count_lines(Str text) {
    size_t count = 0;
    for (Str line; str_split(&text, '\n', &line);)
        count++;
    return count;
}

static bool holds_data(const Table *table, Str row) {
    for (size_t i = 0; i < table->cells.count; i++)
        if (count_lines(cell_text(table, row, i)) > (table->has_columns ? CELL_MOST_LINES : 1))
            return false;
    return row.length > 0;
}

static void add_on_one_line(Buffer *out, Str text) {
    size_t copied = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (text.data[at] != '\n' && text.data[at] != '|')
            continue;
        buffer_add(out, str_slice(text, copied, at));
        buffer_add(out, text.data[at] == '|' ? STR("\\|") : STR(" / "));
        copied = at + 1;
    }
    buffer_add(out, str_from(text, copied));
}

static void lay_out_row(const Table *table, Str row, Buffer *out) {
    size_t column = 0;
    size_t written = 0; // columns; empty ones at the end are left out
    for (size_t next = 0; next < table->cells.count || column < table->columns.count; column++) {
        Str text = str(is_covered(table, column) ? table->columns.items[column].repeated : NULL);
        if (next < table->cells.count && table->cells.items[next].place.column == column)
            text = cell_text(table, row, next++);
        if (text.length == 0)
            continue;
        for (; written <= column; written++)
            buffer_add(out, STR("| "));
        add_on_one_line(out, text);
        buffer_add_char(out, ' ');
    }
    buffer_add(out, written ? STR("|\n") : STR(""));
}

static void cover_rows_below(Table *table, CellPlace place, Str text) {
    for (size_t i = place.column; i < place.column + place.columns; i++) {
        while (table->columns.count <= i)
            LIST_PUSH(table->columns, (Column){0});
        const bool repeats = i == place.column && text.length <= REPEATED_MOST_BYTES;
        free(table->columns.items[i].repeated);
        table->columns.items[i] =
            (Column){table->row + place.rows, repeats ? str_copy(text) : NULL};
    }
}

// Cells are written as blocks, one after another, and only here become a row.
void writer_end_row(Writer *writer) {
    writer_end_block(writer);
    Table *table = open_table(writer);
    if (!table)
        return;
    if (table->cells.count) {
        char *cells = take_tail(writer, table->cells.items[0].start);
        const Str row = str(cells);
        table->has_columns = table->has_columns || table->next_column > 1;
        if (writer->has_layout_tables ? holds_data(table, row) : row.length > 0)
            lay_out_row(table, row, writer->out);
        else
            buffer_add(writer->out, row);
        for (size_t i = 0; i < table->cells.count; i++)
            if (table->cells.items[i].place.rows > 1)
                cover_rows_below(table, table->cells.items[i].place, cell_text(table, row, i));
        free(cells);
    }
    table->cells.count = table->next_column = 0;
    table->row++;
}

void writer_end_table(Writer *writer) {
    writer_end_row(writer);
    Table *table = open_table(writer);
    writer->table_depth -= writer->table_depth > 0;
    if (!table)
        return;
    writer->table = table->outer;
    for (size_t i = 0; i < table->columns.count; i++)
        free(table->columns.items[i].repeated);
    free(table->columns.items);
    free(table->cells.items);
    free(table);
}

void writer_close(Writer *writer) {
    while (writer->table_depth)
        writer_end_table(writer);
    writer_end_line(writer);
    buffer_free(&writer->prefix);
}

static void add_letters(Buffer *out, long number, char first) {
    if (number > 26)
        add_letters(out, (number - 1) / 26, first);
    buffer_add_char(out, (char)(first + (number - 1) % 26));
}

static void add_roman(Buffer *out, long number, bool upper_case) {
    static const long values[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static const char *const numerals[] = {"m",  "cm", "d",  "cd", "c",  "xc", "l",
                                           "xl", "x",  "ix", "v",  "iv", "i"};
    for (size_t i = 0; i < COUNT(values); i++)
        for (; number >= values[i]; number -= values[i])
            for (const char *c = numerals[i]; *c; c++)
                buffer_add_char(out, (char)(upper_case ? toupper(*c) : *c));
}

void writer_add_number(Buffer *out, long number, char style) {
    if (number > 0 && (style == 'a' || style == 'A'))
        add_letters(out, number, style);
    else if (number > 0 && number < 4000 && (style == 'i' || style == 'I'))
        add_roman(out, number, style == 'I');
    else
        buffer_addf(out, "%ld", number);
}
