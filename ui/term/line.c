#include "ui/term/line.h"

#include "base/printable.h"

// A change of style is this byte and two letters.
enum { STYLE_MARK = '\x01', MARK_LENGTH = 3, ROLE_BITS = 5, TAB_STOP = 4 };

bool row_next(Row *row, Span *span) {
    while (row->bytes.length >= MARK_LENGTH && row->bytes.data[0] == STYLE_MARK) {
        const char *mark = row->bytes.data;
        row->style = (Style)(mark[1] - 'A') | (Style)(mark[2] - 'A') << ROLE_BITS;
        row->bytes = str_from(row->bytes, MARK_LENGTH);
    }
    if (row->bytes.length == 0)
        return false;
    const char *next = memchr(row->bytes.data, STYLE_MARK, row->bytes.length);
    const size_t length = next ? (size_t)(next - row->bytes.data) : row->bytes.length;
    *span = (Span){row->style, str_slice(row->bytes, 0, length)};
    row->bytes = str_from(row->bytes, length);
    return true;
}

size_t row_width(Row row) {
    size_t width = 0;
    for (Span span; row_next(&row, &span);)
        width += glyph_width(span.text);
    return width;
}

void row_text(Row row, Buffer *out) {
    for (Span span; row_next(&row, &span);)
        buffer_add(out, span.text);
}

// `text` is printable, and has no tab.
static void add_safe(Line *line, Style style, Str text) {
    if (text.length == 0)
        return;
    line->bytes.limit = BUFFER_DERIVED;
    if (style != line->style) {
        const char mark[MARK_LENGTH] = {STYLE_MARK, (char)('A' + (style & STYLE_ROLE)),
                                        (char)('A' + (style >> ROLE_BITS))};
        buffer_add(&line->bytes, (Str){mark, MARK_LENGTH});
        line->style = style;
    }
    buffer_add(&line->bytes, text);
    size_t last_line = text.length;
    while (last_line > 0 && text.data[last_line - 1] != '\n')
        last_line--;
    line->width = (last_line ? 0 : line->width) + glyph_width(str_from(text, last_line));
}

static bool is_plain_ascii(Str text) {
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] < ' ' || text.data[i] > '~')
            return false;
    return true;
}

void line_add(Line *line, Style style, Str text) {
    if (is_plain_ascii(text)) {
        add_safe(line, style, text);
        return;
    }
    Buffer safe = buffer_make(BUFFER_DERIVED);
    printable_add(&safe, text);
    Str rest = buffer_str(&safe);
    for (const char *tab = NULL; (tab = memchr(rest.data, '\t', rest.length)) != NULL;) {
        const size_t length = (size_t)(tab - rest.data);
        add_safe(line, style, str_slice(rest, 0, length));
        add_safe(line, style, str_from(STR("    "), line->width % TAB_STOP));
        rest = str_from(rest, length + 1);
    }
    add_safe(line, style, rest);
    buffer_free(&safe);
}

void line_addf(Line *line, Style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    line_add(line, style, str(text));
    free(text);
}

void line_add_row(Line *line, Row row, Style flags) {
    for (Span span; row_next(&row, &span);)
        add_safe(line, span.style | flags, span.text);
}

void line_repeat(Line *line, Style style, const char *text, size_t count) {
    for (size_t i = 0; i < count; i++)
        line_add(line, style, str(text));
}

void line_pad(Line *line, size_t width) {
    while (line->width < width)
        add_safe(line, STYLE_PLAIN, STR(" "));
}

void line_clip(Line *line, size_t width) {
    Row row = line_row(line);
    const bool too_wide = row_width(row) > width;
    const size_t room = too_wide && width > 0 ? width - 1 : width;
    Line clipped = {0};
    bool full = false;
    for (Span span; !full && row_next(&row, &span);) {
        for (size_t at = 0, end = 0; !full && at < span.text.length; at = end) {
            end = glyph_end(span.text, at);
            const Str glyph = span.text.data[at] == '\n' ? STR(" ") : str_slice(span.text, at, end);
            full = clipped.width + glyph_width(glyph) > room;
            if (!full)
                add_safe(&clipped, span.style, glyph);
        }
    }
    if (room < width)
        add_safe(&clipped, clipped.style, STR("…"));
    line_free(line);
    *line = clipped;
}

Row line_row(const Line *line) {
    return (Row){STYLE_PLAIN, buffer_str(&line->bytes)};
}

void line_clear(Line *line) {
    buffer_truncate(&line->bytes, 0);
    *line = (Line){.bytes = line->bytes};
}

void line_free(Line *line) {
    buffer_free(&line->bytes);
    *line = (Line){0};
}
