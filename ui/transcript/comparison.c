#include "ui/transcript/comparison.h"

#define SENT "The model sent"
#define SHOWN "chaperone let through"

enum { SIDE_BY_SIDE_FROM = 70 };

static void add_heading(Lines *lines, const char *heading, size_t width) {
    Line line = {0};
    line_add(&line, STYLE_BORDER, STR("──"));
    if (*heading)
        line_addf(&line, STYLE_BOLD, " %s ", heading);
    line_repeat(&line, STYLE_BORDER, "─", width - size_min(width, line.width));
    lines_take(lines, &line, width);
}

static void add_sent(Lines *lines, const TranscriptEntry *comparison, const char *heading,
                     size_t width) {
    add_heading(lines, heading, width);
    lines_wrap_labelled(lines, width, (Span){0},
                        (Span){STYLE_WARNING, buffer_str(&comparison->text)});
}

static void add_shown(Lines *lines, const TranscriptEntry *comparison, const char *heading,
                      size_t width, bool unfolded) {
    add_heading(lines, heading, width);
    for (size_t i = 0; i < comparison->beside.count; i++) {
        TranscriptEntry *entry = comparison->beside.items[i];
        const size_t gutter = entry->mark.text.length ? ENTRY_GUTTER : 0;
        const Lines *rows = entry_rows(entry, size_max(width, gutter + 1) - gutter, unfolded);
        for (size_t y = 0; y < lines_count(rows); y++) {
            Line line = {0};
            line_add(&line, entry->mark.style, y == 0 ? entry->mark.text : STR(""));
            line_pad(&line, gutter);
            line_add_row(&line, lines_at(rows, y), 0);
            lines_take(lines, &line, width);
        }
    }
}

void comparison_layout(const TranscriptEntry *comparison, Lines *lines, size_t width,
                       bool unfolded) {
    if (width < SIDE_BY_SIDE_FROM) {
        add_sent(lines, comparison, SENT, width);
        add_shown(lines, comparison, SHOWN, width, unfolded);
        return;
    }
    const size_t column = (width - LINES_BESIDE_GAP) * 9 / 20;
    Lines left = {0};
    Lines right = {0};
    add_sent(&left, comparison, comparison->brief ? "" : SENT, column);
    add_shown(&right, comparison, comparison->brief ? "" : SHOWN, width - LINES_BESIDE_GAP - column,
              unfolded);
    lines_add_beside(lines, &left, &right, column, width);
    lines_free(&left);
    lines_free(&right);
}
