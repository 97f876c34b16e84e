#include "guard/content/secret_columns.h"

#include "guard/content/credential_value.h"
#include "guard/content/secret_name.h"

enum { MOST_HEADING_WORDS = 4, MOST_SECRET_COLUMNS = 8 };

#define SEPARATORS ",;\t|"

typedef struct {
    size_t index;
    SecretName kind;
    bool is_certain;      // "pass" or "secret" may head marks or counts; "password" does not
    size_t values, mixed; // its cells that hold something, and those of them that are no words
} Column;

typedef struct {
    Str text;
    size_t at;
    char separator;
    bool is_file; // it starts the text, and a program wrote it
    size_t width, count;
    Column columns[MOST_SECRET_COLUMNS];
} Table;

static size_t next_line(Str text, size_t at) {
    const char *end = memchr(text.data + at, '\n', text.length - at);
    return end ? (size_t)(end - text.data) + 1 : text.length;
}

// The offset of the closing quote, or NOT_FOUND.
static size_t find_closing_quote(Str text, size_t at) {
    for (const size_t limit = size_min(text.length, at + LONGEST_VALUE); at < limit; at++) {
        if (text.data[at] == '"' && byte_at(text, at + 1) != '"')
            return at;
        at += text.data[at] == '"';
    }
    return NOT_FOUND;
}

// Takes a cell, less its quotes and padding, and what ends it. False if that is the row's end.
static bool take_cell(Table *table, Str *cell) {
    const Str text = table->text;
    const size_t start = bytes_skip(text, table->at, " ");
    const size_t quote = table->separator != '|' && byte_at(text, start) == '"'
                             ? find_closing_quote(text, start + 1)
                             : NOT_FOUND;
    size_t end = quote == NOT_FOUND ? start : quote;
    while (end < text.length && text.data[end] != '\n' &&
           (text.data[end] != table->separator ||
            (table->separator == '|' && byte_at(text, end - 1) == '\\')))
        end++;
    *cell = quote == NOT_FOUND ? str_trim(str_slice(text, start, end))
                               : str_slice(text, start + 1, quote);
    // Markdown's code span.
    if (cell->length > 2 && cell->data[0] == '`' && str_ends(*cell, STR("`")))
        *cell = str_slice(*cell, 1, cell->length - 1);
    table->at = size_min(end + 1, text.length);
    return byte_at(text, end) == table->separator;
}

static bool is_heading(Str cell) {
    size_t words = 1;
    for (size_t i = 0; i < cell.length; i++)
        words += cell.data[i] == ' ';
    return cell.length <= LONGEST_NAME && words <= MOST_HEADING_WORDS && !has_any(cell, "={}\n");
}

static bool names_password(Str heading) {
    if (secret_name_ends_in_phrase(heading))
        return true;
    return str_contains_any_case(heading, STR("passw")) &&
           secret_name_kind(heading) == NAME_PASSWORD;
}

// Code and prose are ruled out within their first few words.
static char find_separator(Str text, size_t at) {
    const size_t limit = size_min(text.length, at + LONGEST_NAME);
    for (size_t spaces = 0; at < limit && spaces < MOST_HEADING_WORDS + 2; at++) {
        const char c = text.data[at];
        if (byte_is_alphanumeric(c))
            continue;
        if (byte_in(c, SEPARATORS))
            return c;
        if (byte_in(c, "=({\n"))
            break;
        spaces += c == ' ' && byte_at(text, at + 1) != ' ';
    }
    return '\0';
}

static bool take_header(Table *table) {
    const size_t start = table->at;
    table->separator = find_separator(table->text, start);
    // An indent marks code, unless it pads a drawn table or is a file's first, unnamed column.
    const char first = table->text.data[start];
    if (!table->separator || (first == ' ' && table->separator != '|') || (first == '\t' && start))
        return false;
    table->is_file = table->is_file && table->separator != '|';
    table->width = table->count = 0;
    size_t named = 0; // a statement that ends in a semicolon has only one heading
    for (bool has_more = true; has_more; table->width++) {
        table->is_file = table->is_file && byte_at(table->text, table->at) != ' ';
        Str heading;
        has_more = take_cell(table, &heading);
        if (!is_heading(heading))
            return false;
        named += heading.length || table->width == 0;
        heading = str_slice(heading, 0, str_find(heading, STR(" ("))); // "Password (initial)"
        const bool is_certain = names_password(heading);
        const SecretName kind = is_certain ? NAME_PASSWORD : secret_name_kind(heading);
        if (kind >= NAME_TOKEN && !has_any(heading, ":'/") && table->count < MOST_SECRET_COLUMNS)
            table->columns[table->count++] =
                (Column){.index = table->width, .kind = kind, .is_certain = is_certain};
    }
    return table->count > 0 && named > 1;
}

// Fills in the cells of the secret columns. False at a line that is no part of the table.
static bool take_row(Table *table, Str cells[MOST_SECRET_COLUMNS]) {
    const Str text = table->text;
    // An empty line, or the rule under a header, is a row with no values.
    const size_t after = bytes_skip(text, table->at, "-+=:| \r");
    memset(cells, 0, MOST_SECRET_COLUMNS * sizeof *cells);
    if (byte_at(text, after) == '\n' && (table->is_file || after > table->at + 1)) {
        table->at = after + 1;
        return true;
    }
    size_t width = 0;
    for (bool has_more = table->at < text.length; has_more; width++) {
        Str cell;
        has_more = take_cell(table, &cell);
        for (size_t i = 0; i < table->count; i++)
            if (table->columns[i].index == width)
                cells[i] = cell;
    }
    return width == table->width || (table->is_file && width > 1);
}

static bool is_value(Str cell) {
    return cell.length >= 4 && !has_any(cell, "\r\n") && !value_is_example(cell) &&
           !value_is_reference(cell);
}

static bool is_mixed(Str cell) {
    const Mix mix = value_mix(cell);
    return cell.length >= 6 && !has_any(cell, " ()[]`") && value_is_mixed(cell, mix);
}

static bool is_secret(const Table *table, const Column *column, Str cell) {
    if (!is_value(cell))
        return false;
    if (column->kind == NAME_TOKEN)
        return cell.length >= 8 && !has_any(cell, " ") && value_is_random(cell) &&
               !str_ends(cell, STR("Key")); // as the type Ed448PrivateKey does
    // A password may be any word, so the column is judged as a whole: one of prose is none.
    return (table->is_file && column->is_certain) ||
           (column->mixed && column->mixed * 3 >= column->values);
}

// Leaves the table at its end.
static void take_rows(Table *table, TextRanges *found) {
    Str cells[MOST_SECRET_COLUMNS];
    const size_t start = table->at;
    size_t end = start;
    for (; take_row(table, cells); end = table->at) {
        for (size_t i = 0; i < table->count; i++) {
            table->columns[i].values += is_value(cells[i]);
            table->columns[i].mixed += is_value(cells[i]) && is_mixed(cells[i]);
        }
    }
    for (table->at = start; table->at < end && take_row(table, cells);) {
        for (size_t i = 0; i < table->count; i++) {
            if (!is_secret(table, &table->columns[i], cells[i]))
                continue;
            const size_t offset = (size_t)(cells[i].data - table->text.data);
            add_range(found, offset, offset + cells[i].length);
        }
    }
}

void secret_columns_find(Str text, TextRanges *found) {
    Table table = {.text = text};
    bool is_top = true; // only titles and empty lines have come so far
    for (size_t at = str_starts(text, STR("\xEF\xBB\xBF")) ? 3 : 0, lines = 0; at < text.length;) {
        table.at = at;
        table.is_file = is_top;
        const bool is_table = take_header(&table);
        if (is_table)
            take_rows(&table, found);
        is_top = is_top && ++lines < 4 &&
                 (!table.separator || str_starts(str_from(text, at), STR("sep=")));
        at = is_table ? table.at : next_line(text, at);
    }
}
