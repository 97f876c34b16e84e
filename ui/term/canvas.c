#include "ui/term/canvas.h"

#include "ui/term/surface.h"

Canvas canvas_part(Canvas canvas, size_t x, size_t y, size_t width, size_t height) {
    x = size_min(x, canvas.width);
    y = size_min(y, canvas.height);
    return (Canvas){canvas.x + x, canvas.y + y, size_min(width, canvas.width - x),
                    size_min(height, canvas.height - y), canvas.surface};
}

Canvas canvas_take_top(Canvas *canvas, size_t height) {
    const Canvas top = canvas_part(*canvas, 0, 0, canvas->width, height);
    *canvas = canvas_part(*canvas, 0, top.height, canvas->width, canvas->height);
    return top;
}

Canvas canvas_take_bottom(Canvas *canvas, size_t height) {
    const Canvas top = canvas_take_top(canvas, canvas->height - size_min(height, canvas->height));
    const Canvas bottom = *canvas;
    *canvas = top;
    return bottom;
}

static void canvas_clear(Canvas canvas) {
    attrset(A_NORMAL);
    for (size_t y = 0; y < canvas.height; y++)
        mvhline((int)(canvas.y + y), (int)canvas.x, ' ', (int)canvas.width);
}

// Fills cells directly. Curses' own way to add text would move on to the next line at the edge.
void canvas_put(Canvas canvas, size_t x, size_t y, Row row) {
    if (y >= canvas.height)
        return;
    for (Span span; x < canvas.width && row_next(&row, &span);) {
        const attr_t look = theme_attributes(&canvas.surface->theme, span.style);
        for (size_t at = 0; at < span.text.length;) {
            wchar_t characters[CCHARW_MAX + 1] = {0};
            const size_t width = glyph_take_cell(span.text, &at, characters, CCHARW_MAX);
            if (x + width > canvas.width)
                return;
            cchar_t cell;
            setcchar(&cell, characters, look & ~A_COLOR, (short)PAIR_NUMBER((int)look), NULL);
            if (width > 0)
                mvadd_wchnstr((int)(canvas.y + y), (int)(canvas.x + x), &cell, 1);
            x += width;
        }
    }
}

void canvas_put_text(Canvas canvas, size_t x, size_t y, Style style, const char *text) {
    Line line = {0};
    line_add(&line, style, str(text));
    canvas_put(canvas, x, y, line_row(&line));
    line_free(&line);
}

void canvas_put_lines(Canvas canvas, const Lines *lines, size_t first) {
    for (size_t y = 0; y < canvas.height && first + y < lines_count(lines); y++)
        canvas_put(canvas, 0, y, lines_at(lines, first + y));
}

void canvas_cursor(Canvas canvas, size_t x, size_t y) {
    canvas.surface->shows_cursor = x < canvas.width && y < canvas.height;
    canvas.surface->cursor_x = (int)(canvas.x + x);
    canvas.surface->cursor_y = (int)(canvas.y + y);
}

static void add_words(Line *edge, Row words, size_t room) {
    if (words.bytes.length == 0 || room < 4)
        return;
    Line clipped = {0};
    line_add_row(&clipped, words, 0);
    line_clip(&clipped, room - 2);
    line_add(edge, STYLE_PLAIN, STR(" "));
    line_add_row(edge, line_row(&clipped), 0);
    line_add(edge, STYLE_PLAIN, STR(" "));
    line_free(&clipped);
}

static void draw_edge(Canvas edge, Style style, const char *const corners[2], Row left, Row right) {
    const size_t room = edge.width - BOX_COLUMNS;
    Line line = {0};
    Line end = {0};
    line_add(&line, style, str(corners[0]));
    add_words(&line, left, room);
    if (line.width + row_width(right) + 1 <= room)
        add_words(&end, right, room);
    line_add(&end, style, str(corners[1]));
    line_repeat(&line, style, "─", edge.width - line.width - end.width);
    line_add_row(&line, line_row(&end), 0);
    canvas_put(edge, 0, 0, line_row(&line));
    line_free(&line);
    line_free(&end);
}

Canvas canvas_box(Canvas canvas, Box box) {
    canvas_clear(canvas);
    if (canvas.width <= BOX_COLUMNS || canvas.height <= BOX_ROWS)
        return canvas;
    draw_edge(canvas_take_top(&canvas, 1), box.style, (const char *[]){"╭─", "─╮"}, box.title,
              box.corner);
    draw_edge(canvas_take_bottom(&canvas, 1), box.style, (const char *[]){"╰─", "─╯"}, box.hint,
              box.hint_corner);
    for (size_t y = 0; y < canvas.height; y++) {
        canvas_put_text(canvas, 0, y, box.style, "│");
        canvas_put_text(canvas, canvas.width - 1, y, box.style, "│");
    }
    return canvas_part(canvas, BOX_COLUMNS / 2, 0, canvas.width - BOX_COLUMNS, canvas.height);
}
