#include "ui/widget/field.h"

#include "base/text.h"

// More than fills any field, in bytes on either side of the cursor.
#define FIELD_REACH (8 * KIB)

typedef struct {
    Field field;
    Line row;
    size_t width;
    size_t sought_row, sought_column, found; // the offset that is shown there, or nearest before
} Filling;

static void end_row(Filling *filling) {
    lines_add(&filling->field.lines, line_row(&filling->row));
    line_clear(&filling->row);
}

static bool word_belongs_on_next_row(const Filling *filling, Str rest) {
    const size_t most = size_min(rest.length, 4 * filling->width);
    size_t length = 0;
    while (length < most && rest.data[length] != ' ' && rest.data[length] != '\n')
        length++;
    const size_t width = glyph_width(text_head(rest, length));
    return width <= filling->width && filling->row.width + width > filling->width && width > 0;
}

// The lines around the cursor. The start moves in large steps, so that a very long line is not
// wrapped anew at each key.
static Str nearby(Str text, size_t *cursor, size_t height) {
    const size_t reach = (*cursor - size_min(*cursor, FIELD_REACH)) / FIELD_REACH * FIELD_REACH;
    const size_t first = text_head(text, reach).length;
    text = str_from(text_head(text, *cursor + FIELD_REACH), first);
    *cursor -= first;
    size_t start = editor_line_start(text, *cursor);
    size_t end = editor_line_end(text, *cursor);
    for (size_t i = 1; i < height; i++) {
        start = editor_line_start(text, start - (start > 0));
        end = editor_line_end(text, end + (end < text.length));
    }
    *cursor -= start;
    return str_slice(text, start, end);
}

static void pass_offset(Filling *filling, size_t offset, size_t cursor) {
    const size_t row = lines_count(&filling->field.lines);
    if (offset <= cursor) {
        filling->field.cursor_row = row;
        filling->field.cursor_column = size_min(filling->row.width, filling->width);
    }
    if (row == filling->sought_row && filling->row.width <= filling->sought_column)
        filling->found = offset;
}

static Filling fill(const Editor *editor, size_t width, size_t height, size_t sought_row,
                    size_t sought_column) {
    size_t cursor = editor->cursor;
    const Str text = nearby(editor_text(editor), &cursor, height);
    // The last column is kept for the cursor, and for the space at which a row breaks.
    Filling filling = {.width = size_max(width, 2) - 1,
                       .sought_row = sought_row,
                       .sought_column = sought_column,
                       .found = NOT_FOUND};
    const size_t base = editor->cursor - cursor;
    Line glyph = {0};
    for (size_t at = 0, end = 0; at < text.length; at = end) {
        end = text.data[at] == '\r' ? at + 1 : glyph_end(text, at);
        line_clear(&glyph);
        line_add(&glyph, STYLE_PLAIN, str_slice(text, at, end));
        const bool starts_word = at > 0 && text.data[at - 1] == ' ';
        const size_t room = filling.width + (text.data[at] == ' ' || text.data[at] == '\n');
        if (filling.row.width > 0 &&
            (filling.row.width + glyph.width > room ||
             (starts_word && word_belongs_on_next_row(&filling, str_from(text, at)))))
            end_row(&filling);
        pass_offset(&filling, base + at, editor->cursor);
        if (text.data[at] == '\n')
            end_row(&filling);
        else
            line_add_row(&filling.row, line_row(&glyph), 0);
    }
    pass_offset(&filling, base + text.length, editor->cursor);
    end_row(&filling);
    line_free(&glyph);
    line_free(&filling.row);
    return filling;
}

Field field_layout(const Editor *editor, size_t width, size_t height) {
    return fill(editor, width, height, NOT_FOUND, 0).field;
}

bool field_step(Editor *editor, size_t width, long step) {
    Field here = field_layout(editor, width, 2);
    Filling there = fill(editor, width, 2, here.cursor_row + (size_t)step, here.cursor_column);
    lines_free(&here.lines);
    lines_free(&there.field.lines);
    if (there.found != NOT_FOUND)
        editor->cursor = there.found;
    return there.found != NOT_FOUND;
}

void field_draw(Field *field, Canvas canvas, const char *placeholder) {
    const size_t count = lines_count(&field->lines);
    const size_t first =
        size_min(field->cursor_row - size_min(field->cursor_row, canvas.height / 2),
                 count - size_min(count, canvas.height));
    if (count == 1 && lines_at(&field->lines, 0).bytes.length == 0)
        canvas_put_text(canvas, 0, 0, STYLE_QUIET, placeholder);
    canvas_put_lines(canvas, &field->lines, first);
    canvas_cursor(canvas, field->cursor_column, field->cursor_row - first);
    lines_free(&field->lines);
}

void field_draw_line(const Editor *editor, Canvas canvas, const char *prompt,
                     const char *placeholder) {
    canvas_put_text(canvas, 0, 0, STYLE_ACCENT | STYLE_BOLD, prompt);
    canvas = canvas_part(canvas, glyph_width(str(prompt)), 0, canvas.width, 1);
    Field field = field_layout(editor, canvas.width, 1);
    field_draw(&field, canvas, placeholder);
}
