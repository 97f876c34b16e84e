// The Lines of line.h: storing rows, and wrapping text into them.
#include "ui/term/line.h"

void lines_add(Lines *lines, Row row) {
    LIST_PUSH(lines->starts, (RowStart){(uint32_t)lines->all.bytes.length, lines->all.style});
    line_add_row(&lines->all, row, 0);
}

void lines_add_blank(Lines *lines) {
    lines_add(lines, (Row){0});
}

// A place in the text being wrapped.
typedef struct {
    const char *at;
    Style style;
    size_t column; // from the start of the text
} Place;

typedef struct {
    Lines *lines;
    Wrap wrap;
    Row prefix;
    size_t room;
    Place start;            // of the row being filled
    Place word_end, resume; // its last chance to break: where it would end, and the next start
    bool in_spaces, after_wide;
} Wrapping;

static void start_row(Wrapping *wrapping, Row prefix, Place start) {
    const size_t indent = row_width(prefix);
    wrapping->prefix = prefix;
    wrapping->room = wrapping->wrap.width > indent ? wrapping->wrap.width - indent : 1;
    wrapping->start = wrapping->word_end = wrapping->resume = start;
    wrapping->in_spaces = false;
}

static void end_row(Wrapping *wrapping, Place end, Place next) {
    const Place start = wrapping->start;
    lines_add(wrapping->lines, wrapping->prefix);
    line_add_row(&wrapping->lines->all, (Row){start.style, {start.at, (size_t)(end.at - start.at)}},
                 0);
    start_row(wrapping, wrapping->wrap.rest, next);
}

static void end_paragraph(Wrapping *wrapping, Place end, Place next) {
    end_row(wrapping, wrapping->in_spaces ? wrapping->word_end : end, next);
}

// Chinese and Japanese break between any two characters, but no row starts with one of these.
static bool is_closing_mark(Str glyph) {
    return str_contains(STR("，。、；：！？）」』】》.,;:!?)"), glyph);
}

static void place_space(Wrapping *wrapping, Place here) {
    if (!wrapping->in_spaces)
        wrapping->word_end = here;
    wrapping->in_spaces = true;
}

static void place_glyph(Wrapping *wrapping, Place here, Str glyph, size_t width) {
    const bool wide = width > 1 && !wrapping->wrap.verbatim;
    if (wrapping->in_spaces)
        wrapping->resume = here;
    else if ((wide || wrapping->after_wide) && !is_closing_mark(glyph))
        wrapping->word_end = wrapping->resume = here;
    wrapping->in_spaces = false;
    wrapping->after_wide = wide;

    while (here.column + width - wrapping->start.column > wrapping->room &&
           here.column > wrapping->start.column) {
        if (wrapping->word_end.column > wrapping->start.column)
            end_row(wrapping, wrapping->word_end, wrapping->resume);
        else if (wrapping->resume.column > wrapping->start.column)
            start_row(wrapping, wrapping->prefix, wrapping->resume); // the indent gives way
        else
            end_row(wrapping, here, here);
    }
}

void lines_wrap(Lines *lines, Row text, Wrap wrap) {
    Wrapping wrapping = {.lines = lines, .wrap = wrap};
    Place here = {text.bytes.data ? text.bytes.data : "", text.style, 0};
    start_row(&wrapping, wrap.first, here);
    for (Span span; row_next(&text, &span);) {
        here = (Place){span.text.data, span.style, here.column};
        for (size_t at = 0; at < span.text.length;) {
            const Str glyph = str_slice(span.text, at, glyph_end(span.text, at));
            const size_t width = glyph_width(glyph);
            const Place next = {here.at + glyph.length, span.style, here.column + width};
            if (glyph.data[0] == '\n')
                end_paragraph(&wrapping, here, next);
            else if (glyph.data[0] == ' ' && glyph.length == 1 && !wrap.verbatim)
                place_space(&wrapping, here);
            else
                place_glyph(&wrapping, here, glyph, width);
            here = next;
            at += glyph.length;
        }
    }
    end_paragraph(&wrapping, here, here);
}

void lines_wrap_behind(Lines *lines, Row label, Row text, LabelWrap wrap) {
    Line first = {0};
    Line rest = {0};
    if (row_width(label) > wrap.indent)
        lines_wrap(lines, label, (Wrap){.width = wrap.width});
    else
        line_add_row(&first, label, 0);
    line_pad(&first, wrap.indent);
    line_pad(&rest, wrap.indent + wrap.hanging);
    lines_wrap(lines, text, (Wrap){wrap.width, line_row(&first), line_row(&rest), wrap.verbatim});
    line_free(&first);
    line_free(&rest);
}

void lines_wrap_labelled(Lines *lines, size_t width, Span label, Span text) {
    Line name = {0};
    Line body = {0};
    line_add(&name, label.style, label.text);
    line_add(&body, text.style, text.text);
    lines_wrap_behind(lines, line_row(&name), line_row(&body),
                      (LabelWrap){.width = width, .indent = row_width(line_row(&name))});
    line_free(&name);
    line_free(&body);
}

void lines_wrap_barred(Lines *lines, size_t width, Style bar, Span text, bool verbatim) {
    Line prefix = {0};
    Line body = {0};
    line_add(&prefix, bar, STR("│ "));
    line_add(&body, text.style, text.text);
    lines_wrap(lines, line_row(&body),
               (Wrap){width, line_row(&prefix), line_row(&prefix), verbatim});
    line_free(&prefix);
    line_free(&body);
}

size_t lines_count(const Lines *lines) {
    return lines->starts.count;
}

Row lines_at(const Lines *lines, size_t index) {
    const Str all = buffer_str(&lines->all.bytes);
    const RowStart *start = &lines->starts.items[index];
    const size_t end = index + 1 < lines->starts.count ? start[1].offset : all.length;
    return (Row){start->style, str_slice(all, start->offset, end)};
}

void lines_truncate(Lines *lines, size_t count) {
    if (count >= lines->starts.count)
        return;
    buffer_truncate(&lines->all.bytes, lines->starts.items[count].offset);
    lines->all.style = lines->starts.items[count].style;
    lines->starts.count = count;
}

void lines_free(Lines *lines) {
    line_free(&lines->all);
    free(lines->starts.items);
    *lines = (Lines){0};
}

void lines_take(Lines *lines, Line *line, size_t width) {
    line_clip(line, width);
    lines_add(lines, line_row(line));
    line_free(line);
}

void lines_add_beside(Lines *lines, const Lines *left, const Lines *right, size_t column,
                      size_t width) {
    for (size_t i = 0; i < size_max(lines_count(left), lines_count(right)); i++) {
        Line line = {0};
        if (i < lines_count(left))
            line_add_row(&line, lines_at(left, i), 0);
        line_pad(&line, column);
        line_add(&line, STYLE_BORDER, STR(" │ "));
        if (i < lines_count(right))
            line_add_row(&line, lines_at(right, i), 0);
        lines_take(lines, &line, width);
    }
}
