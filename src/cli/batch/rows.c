#include "cli/batch/rows.h"

#include "base/printable.h"

void ask_rows_choose_columns(AskRows *rows, const Schema *schema) {
    const Json *properties = schema ? json_get(schema_json(schema), "properties") : NULL;
    rows->fields = properties && properties->count ? properties : NULL;
    rows->whole = schema ? "value" : "reply";
}

static Str cell_at(const Strings *row, size_t column) {
    return str(column < row->count ? row->items[column] : NULL);
}

void ask_rows_describe(const AskRows *rows, size_t index, Buffer *out) {
    const Strings *row = &rows->table.rows.items[index];
    for (size_t i = 0; i < row->count; i++) {
        const Str heading = str_trim(cell_at(&rows->table.rows.items[rows->table.header], i));
        if (str_trim(cell_at(row, i)).length == 0)
            continue;
        buffer_add(out, out->length ? STR("\n") : STR(""));
        if (heading.length)
            buffer_add(out, heading);
        else
            buffer_addf(out, "column %zu", i + 1);
        buffer_addf(out, ": %s", row->items[i]);
    }
}

// With `width` cells at least, so that the new ones stand in line.
static Buffer begin_line(const AskRows *rows, size_t index, size_t width) {
    const Strings *row = &rows->table.rows.items[index];
    Buffer line = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < size_max(row->count, width); i++) {
        if (i)
            buffer_add_char(&line, rows->table.separator);
        csv_add_cell(&line, cell_at(row, i), rows->table.separator);
    }
    return line;
}

static void end_line(Buffer line, Buffer *out) {
    printable_add(out, buffer_str(&line));
    buffer_add_char(out, '\n');
    buffer_free(&line);
}

static size_t new_columns(const AskRows *rows) {
    return rows->fields ? rows->fields->count : 1;
}

// A name that the table has already gets a number.
static void add_heading(const AskRows *rows, Str name, Buffer *line) {
    char *heading = str_copy(name);
    for (size_t i = 2; strings_has(&rows->table.rows.items[rows->table.header], str(heading));
         i++) {
        free(heading);
        heading = xformat("%.*s_%zu", STR_ARGS(name), i);
    }
    buffer_add_char(line, rows->table.separator);
    csv_add_untrusted_cell(line, str(heading));
    free(heading);
}

void ask_rows_write_header(const AskRows *rows, Buffer *out) {
    buffer_add(out, rows->has_mark ? STR("\xEF\xBB\xBF") : STR(""));
    if (rows->table.names_separator) {
        Buffer line = buffer_make(KIB);
        buffer_addf(&line, "sep=%c", rows->table.separator);
        end_line(line, out);
    }
    for (size_t i = 0; i < rows->table.header; i++)
        end_line(begin_line(rows, i, 0), out);
    Buffer line = begin_line(rows, rows->table.header, rows->table.width);
    for (size_t i = 0; i < new_columns(rows); i++)
        add_heading(rows, rows->fields ? rows->fields->items[i].key : str(rows->whole), &line);
    end_line(line, out);
}

static void add_value(const AskRows *rows, const Json *value, Buffer *line) {
    if (!value || value->type == JSON_NULL)
        return;
    Buffer json = buffer_make(BUFFER_DERIVED);
    json_write(&json, value);
    if (value->type == JSON_NUMBER) // whose minus sign starts no formula
        csv_add_cell(line, value->text, rows->table.separator);
    else
        csv_add_untrusted_cell(line, value->type == JSON_STRING ? value->text : buffer_str(&json));
    buffer_free(&json);
}

void ask_rows_write(const AskRows *rows, size_t index, const Json *value, Str reply, Buffer *out) {
    const bool is_blank = rows->table.rows.items[index].count == 0;
    Buffer line = begin_line(rows, index, is_blank ? 0 : rows->table.width);
    for (size_t i = 0; !is_blank && i < new_columns(rows); i++) {
        buffer_add_char(&line, rows->table.separator);
        if (value)
            add_value(rows, rows->fields ? json_find(value, rows->fields->items[i].key) : value,
                      &line);
        else
            csv_add_untrusted_cell(&line, str_trim(reply));
    }
    end_line(line, out);
}
