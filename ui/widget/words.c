#include "ui/widget/words.h"

#include "base/text.h"

enum { CELL_BYTES_PER_COLUMN = 8 };

static const struct {
    const char *sign;
    Style style;
} looks[OUTCOME_COUNT] = {
    [OUTCOME_ALLOWED] = {"✓", STYLE_GOOD},     [OUTCOME_APPROVED] = {"✓", STYLE_GOOD},
    [OUTCOME_DECLINED] = {"✗", STYLE_WARNING}, [OUTCOME_BLOCKED] = {"✗", STYLE_DANGER},
    [OUTCOME_WITHHELD] = {"✗", STYLE_DANGER},  [OUTCOME_CLEARED] = {"✓", STYLE_GOOD},
    [OUTCOME_RELEASED] = {"!", STYLE_WARNING}, [OUTCOME_SANITIZED] = {"~", STYLE_WARNING},
    [OUTCOME_VALID] = {"✓", STYLE_GOOD},       [OUTCOME_CLEANED] = {"~", STYLE_GOOD},
    [OUTCOME_REPAIRED] = {"~", STYLE_WARNING}, [OUTCOME_FLAGGED] = {"✗", STYLE_DANGER},
};

Style outcome_style(Outcome outcome) {
    return looks[outcome].style;
}

Span outcome_mark(Outcome outcome) {
    return (Span){looks[outcome].style, str(looks[outcome].sign)};
}

void line_add_outcome(Line *line, Outcome outcome) {
    line_addf(line, outcome_style(outcome), "%s %s", looks[outcome].sign, outcome_name(outcome));
}

void line_add_count(Line *line, Style style, size_t count) {
    if (count >= 1000) {
        line_add_count(line, style, count / 1000);
        line_addf(line, style, ",%03zu", count % 1000);
    } else {
        line_addf(line, style, "%zu", count);
    }
}

void line_add_cell(Line *line, Style style, const char *text, size_t width) {
    char *excerpt = text_excerpt(str(text), width * CELL_BYTES_PER_COLUMN);
    Line cell = {0};
    line_add(&cell, style, str(excerpt));
    line_clip(&cell, width);
    line_pad(&cell, width);
    line_add_row(line, line_row(&cell), 0);
    line_free(&cell);
    free(excerpt);
}

void lines_add_heading(Lines *lines, const char *heading, size_t width) {
    if (lines_count(lines))
        lines_add_blank(lines);
    Line line = {0};
    line_add(&line, STYLE_HEADING, str(heading));
    lines_take(lines, &line, width);
}
