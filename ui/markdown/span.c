#include "ui/markdown/span.h"

#include <md4c.h>

#include "ui/markdown/literal.h"

// It keeps md4c from taking the text for any block but a paragraph.
#define LEAD "x "
#define MARKUP "*_`\\[]!<>() \t\n"

// md4c reads a copy on one line, and what it reports is taken from the same place in the source.
typedef struct {
    Line *line;
    Style base;
    Str source;
    const char *copy;
    size_t done;
    size_t open[MD_SPAN_U + 1];
} Spans;

static size_t count_until(Str text, const char *set, bool inside) {
    size_t length = 0;
    while (length < text.length && (text.data[length] && strchr(set, text.data[length])) != inside)
        length++;
    return length;
}

static size_t find_address(Str text) {
    const size_t slashes = str_find(text, STR("://"));
    const Str scheme = str_slice(text, 0, slashes == NOT_FOUND ? 0 : slashes);
    if (str_ends(scheme, STR("https")))
        return slashes - strlen("https");
    return str_ends(scheme, STR("http")) ? slashes - strlen("http") : NOT_FOUND;
}

static void add_with_addresses(Line *line, Style style, Str text) {
    for (size_t start = 0; (start = find_address(text)) != NOT_FOUND;) {
        size_t end = start + count_until(str_from(text, start), " \t\n<>\"", true);
        while (strchr(".,;!?)", text.data[end - 1]))
            end--;
        line_add(line, style, str_slice(text, 0, start));
        line_add(line, STYLE_LINK | (style & ~(Style)STYLE_ROLE), str_slice(text, start, end));
        text = str_from(text, end);
    }
    line_add(line, style, text);
}

// What md4c passed over is markup, or else a link's target and title, which are shown as written.
static void add_passed_over(Spans *spans, size_t to) {
    Str gap = str_slice(spans->source, spans->done, to);
    const size_t start = count_until(gap, MARKUP, false);
    if (start == gap.length)
        return;
    gap = str_from(gap, start);
    while (gap.data[gap.length - 1] && strchr("*_`\\[]!<> ", gap.data[gap.length - 1]))
        gap.length--;
    line_add(spans->line, STYLE_QUIET, str(str_ends(gap, STR(")")) ? " (" : ""));
    line_add(spans->line, STYLE_QUIET, gap);
}

static Style style_of(const Spans *spans) {
    Style role = spans->base & STYLE_ROLE;
    if (spans->open[MD_SPAN_A] || spans->open[MD_SPAN_IMG])
        role = STYLE_LINK;
    else if (spans->open[MD_SPAN_CODE])
        role = STYLE_CODE;
    return role | (spans->base & ~(Style)STYLE_ROLE) |
           (spans->open[MD_SPAN_STRONG] ? STYLE_BOLD : 0) |
           (spans->open[MD_SPAN_EM] ? STYLE_ITALIC : 0);
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    Spans *spans = context;
    const uintptr_t offset = (uintptr_t)text - (uintptr_t)spans->copy;
    if (offset >= spans->source.length + strlen(LEAD) || offset + size <= strlen(LEAD))
        return 0; // the lead, or a string of md4c's own
    const size_t from = size_max(size_max(offset, strlen(LEAD)) - strlen(LEAD), spans->done);
    const Str piece = str_slice(spans->source, from, offset + size - strlen(LEAD));
    add_passed_over(spans, from);
    if (type == MD_TEXT_CODE)
        line_add(spans->line, style_of(spans), piece);
    else
        add_with_addresses(spans->line, style_of(spans), piece);
    spans->done = from + piece.length;
    return 0;
}

static int on_enter(MD_SPANTYPE type, void *detail, void *context) {
    (void)detail;
    ((Spans *)context)->open[type]++;
    return 0;
}

static int on_leave(MD_SPANTYPE type, void *detail, void *context) {
    (void)detail;
    size_t *open = &((Spans *)context)->open[type];
    *open -= *open > 0;
    return 0;
}

static int on_block(MD_BLOCKTYPE type, void *detail, void *context) {
    (void)type;
    (void)detail;
    (void)context;
    return 0;
}

void markdown_span_add(Line *line, Style base, Str text) {
    if (count_until(text, "*_`\\[<", true) == text.length) {
        add_with_addresses(line, base, text);
        return;
    }
    Buffer copy = buffer_make(BUFFER_DERIVED);
    buffer_add(&copy, STR(LEAD));
    buffer_add(&copy, text);
    for (size_t i = 0; i < copy.length; i++)
        if (copy.data[i] == '\n' || copy.data[i] == '\r')
            copy.data[i] = ' ';
    markdown_mask_literals(text, copy.data + strlen(LEAD));
    Spans spans = {.line = line, .base = base, .source = text, .copy = copy.data};
    const MD_PARSER parser = {.flags = MD_FLAG_NOHTML,
                              .enter_block = on_block,
                              .leave_block = on_block,
                              .enter_span = on_enter,
                              .leave_span = on_leave,
                              .text = on_text};
    md_parse(copy.data, (MD_SIZE)copy.length, &parser, &spans);
    add_passed_over(&spans, text.length);
    buffer_free(&copy);
}
