#include "ui/inspector/overview.h"

#include "store/time_format.h"
#include "ui/widget/words.h"

enum { LABEL_COLUMNS = 13, NAME_COLUMNS = 20, FIGURE_COLUMNS = 8, BAR_COLUMNS = 48 };

// Rounded up, so that only nothing is drawn as nothing.
static size_t scaled(size_t count, size_t most, size_t steps) {
    return most ? (count * steps + most - 1) / most : 0;
}

static void add_bar(Line *line, Style style, size_t count, size_t most, size_t width) {
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const size_t length = scaled(count, most, 8 * width);
    line_repeat(line, style, "█", length / 8);
    line_add(line, style, str(eighths[length % 8]));
}

// Right-aligned, with a gap after it. Takes the figure.
static void add_figure(Line *line, Line *figure) {
    line_pad(line, line->width + FIGURE_COLUMNS - size_min(figure->width + 1, FIGURE_COLUMNS));
    line_add_row(line, line_row(figure), 0);
    line_add(line, STYLE_PLAIN, STR(" "));
    line_free(figure);
}

static void add_count(Line *line, size_t count) {
    Line figure = {0};
    line_add_count(&figure, STYLE_PLAIN, count);
    add_figure(line, &figure);
}

static size_t room_after(size_t used, size_t width) {
    return size_min(width - size_min(used, width), BAR_COLUMNS);
}

// The most columns, within `room`, that each stand for the same number of periods.
static size_t spark_columns(size_t room) {
    size_t columns = size_max(size_min(room, OVERVIEW_PERIODS), 1);
    while (OVERVIEW_PERIODS % columns)
        columns--;
    return columns;
}

static void add_sparkline(Line *line, Style style, const size_t *periods, size_t columns) {
    static const char *const heights[] = {"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    size_t sums[OVERVIEW_PERIODS] = {0};
    size_t most = 0;
    for (size_t i = 0; i < OVERVIEW_PERIODS; i++) {
        size_t *sum = &sums[i * columns / OVERVIEW_PERIODS];
        *sum += periods[i];
        most = size_max(most, *sum);
    }
    for (size_t i = 0; i < columns; i++)
        line_add(line, sums[i] ? style : STYLE_BORDER,
                 str(heights[scaled(sums[i], most, COUNT(heights) - 1)]));
}

static void add_timelines(const Overview *overview, Lines *lines, size_t width) {
    const size_t start = LABEL_COLUMNS + FIGURE_COLUMNS;
    const size_t columns = spark_columns(room_after(start, width));
    lines_add_heading(lines, "Verdicts over time", width);
    Line line = {0};
    for (unsigned outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const size_t count = overview_count(overview, outcome);
        if (count == 0)
            continue;
        line_add_outcome(&line, outcome);
        line_pad(&line, LABEL_COLUMNS);
        add_count(&line, count);
        add_sparkline(&line, outcome_style(outcome), overview->timeline[outcome], columns);
        lines_take(lines, &line, width);
    }
    line_add_cell(&line, STYLE_QUIET, "in all", LABEL_COLUMNS);
    add_count(&line, overview->total);
    line_addf(&line, STYLE_QUIET, "%s ago", time_format_span(overview->to - overview->from).text);
    line_pad(&line, size_max(start + columns - strlen("now"), line.width + 1));
    line_add(&line, STYLE_QUIET, STR("now"));
    lines_take(lines, &line, width);
}

static void add_most_blocked(const Overview *overview, Lines *lines, size_t width) {
    if (overview->blocked.count)
        lines_add_heading(lines, "Most blocked", width);
    size_t label = LABEL_COLUMNS;
    for (size_t i = 0; i < overview->blocked.count; i++)
        label = size_max(label, size_min(strlen(overview->blocked.items[i].name), NAME_COLUMNS));
    for (size_t i = 0; i < overview->blocked.count; i++) {
        const Tally *tool = &overview->blocked.items[i];
        Line line = {0};
        line_add_cell(&line, STYLE_PLAIN, tool->name, label);
        add_count(&line, tool->count);
        add_bar(&line, STYLE_DANGER, tool->count, overview->blocked.items[0].count,
                room_after(line.width, width));
        lines_take(lines, &line, width);
    }
}

static void add_column_names(Lines *lines, size_t label, const char *const names[3], size_t width) {
    Line line = {0};
    line_pad(&line, label);
    for (size_t i = 0; i < 3; i++)
        line_addf(&line, STYLE_QUIET, "%*s ", FIGURE_COLUMNS - 1, names[i]);
    lines_take(lines, &line, width);
}

static void add_interruptions(const Overview *overview, Lines *lines, size_t width) {
    static const char *const labels[INTERRUPT_KIND_COUNT] = {"dialogs", "blocks", "judge asked"};
    if (!overview->turns)
        return;
    char *heading =
        xformat("Interruptions in %zu turn%s", overview->turns, overview->turns == 1 ? "" : "s");
    lines_add_heading(lines, heading, width);
    free(heading);
    add_column_names(lines, LABEL_COLUMNS, (const char *const[]){"in all", "per 100", "overruled"},
                     width);
    for (unsigned kind = 0; kind < INTERRUPT_KIND_COUNT; kind++) {
        const Interruptions *found = &overview->interruptions[kind];
        Line line = {0};
        Line rate = {0};
        line_add_cell(&line, STYLE_PLAIN, labels[kind], LABEL_COLUMNS);
        add_count(&line, found->count);
        line_addf(&rate, STYLE_BOLD, "%.1f", overview_rate(100 * found->count, overview->turns));
        add_figure(&line, &rate);
        line_add(&line, STYLE_PLAIN, STR("  ")); // its column's name is longer
        add_count(&line, found->overruled);
        lines_take(lines, &line, width);
    }
}

static void add_clients(const Overview *overview, Lines *lines, size_t width) {
    if (!overview->clients.count)
        return;
    const size_t figures = 3 * FIGURE_COLUMNS + 1;
    const size_t label = size_min(width - size_min(figures, width), NAME_COLUMNS + FIGURE_COLUMNS);
    lines_add_heading(lines, "Clients of the proxy", width);
    add_column_names(lines, label, (const char *const[]){"turns", "verdicts", "refused"}, width);
    for (size_t i = 0; i < overview->clients.count; i++) {
        const ClientRecord *record = &overview->clients.items[i];
        Line line = {0};
        line_add_cell(&line, STYLE_PLAIN, record->name, label);
        add_count(&line, record->turns);
        line_add(&line, STYLE_PLAIN, STR(" ")); // its column's name is longer
        add_count(&line, record->verdicts);
        add_count(&line, record->refused);
        lines_take(lines, &line, width);
    }
}

static void add_rate(Lines *lines, Span label, size_t part, size_t whole, size_t width) {
    Line line = {0};
    Line figure = {0};
    line_addf(&line, STYLE_QUIET, "  %-*s", LABEL_COLUMNS - 2, label.text.data);
    line_addf(&figure, STYLE_PLAIN, "%.1f%%", 100 * overview_rate(part, whole));
    add_figure(&line, &figure);
    const size_t room = room_after(line.width, width);
    const size_t end = line.width + room;
    add_bar(&line, label.style, part, whole, room);
    line_repeat(&line, STYLE_BORDER, "·", end - size_min(line.width, end));
    lines_take(lines, &line, width);
}

// Takes the text.
static void add_note(Lines *lines, const char *label, Line *text, size_t width) {
    Line first = {0};
    line_addf(&first, STYLE_QUIET, "  %s", label);
    lines_wrap_behind(lines, line_row(&first), line_row(text),
                      (LabelWrap){width, .indent = 2 + LABEL_COLUMNS});
    line_free(&first);
    line_free(text);
}

static void add_costs(const ModelRecord *record, Lines *lines, size_t width) {
    Line line = {0};
    for (unsigned kind = FAULT_SYNTAX; kind < FAULT_KIND_COUNT; kind++)
        if (record->failures[kind]) {
            line_addf(&line, STYLE_PLAIN, "%s%s ", line.width ? ", " : "", fault_kind_name(kind));
            line_add_count(&line, STYLE_PLAIN, record->failures[kind]);
        }
    if (line.width)
        add_note(lines, "failures", &line, width);
    if (record->repairs == 0)
        return;
    line_add_count(&line, STYLE_PLAIN, record->extra_tokens);
    line_addf(&line, STYLE_PLAIN, " tokens and %s, on ", time_format_span(record->extra_ms).text);
    line_add_count(&line, STYLE_PLAIN, record->repairs);
    line_addf(&line, STYLE_PLAIN, " repair%s", record->repairs == 1 ? "" : "s");
    add_note(lines, "extra", &line, width);
}

static void add_model(const ModelRecord *record, Lines *lines, size_t width) {
    Line line = {0};
    line_addf(&line, STYLE_BOLD, "%s  ", record->name);
    line_add_count(&line, STYLE_QUIET, record->values);
    line_addf(&line, STYLE_QUIET, " value%s", record->values == 1 ? "" : "s");
    lines_take(lines, &line, width);
    add_rate(lines, (Span){STYLE_GOOD, STR("first try")}, record->first_try, record->values, width);
    add_rate(lines, (Span){STYLE_WARNING, STR("repaired")}, record->repaired, record->values,
             width);
    add_rate(lines, (Span){STYLE_DANGER, STR("flagged")}, record->flagged, record->values, width);
    add_rate(lines, (Span){STYLE_ACCENT, STR("repair rate")}, record->repairs, record->attempts,
             width);
    add_costs(record, lines, width);
}

void overview_layout(const Overview *overview, Lines *lines, size_t width) {
    if (overview->total == 0)
        lines_wrap_labelled(lines, width, (Span){0}, (Span){STYLE_QUIET, STR("No verdicts.")});
    else
        add_timelines(overview, lines, width);
    add_interruptions(overview, lines, width);
    add_most_blocked(overview, lines, width);
    add_clients(overview, lines, width);
    for (size_t i = 0; i < overview->models.count; i++) {
        if (i == 0)
            lines_add_heading(lines, "Structured output, by model", width);
        else
            lines_add_blank(lines);
        add_model(&overview->models.items[i], lines, width);
    }
}
