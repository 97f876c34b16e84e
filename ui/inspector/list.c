#include "ui/inspector/list.h"

#include "base/clock.h"
#include "base/text.h"
#include "store/time_format.h"
#include "ui/inspector/repairs.h"
#include "ui/inspector/report.h"
#include "ui/term/key.h"
#include "ui/widget/words.h"

enum {
    TIME_COLUMNS = 7,
    SUBJECT_COLUMNS = 16,
    REASONS_FROM = 56, // the width at which rows gain a reason
    GLIMPSE_ROWS = 4,
    GLIMPSE_FROM = 10, // the height at which there is room for one
};

bool verdict_list_load(VerdictList *list, const VerdictFilter *filter, Error *error) {
    list->ids.count = list->selected = list->top = 0;
    return verdicts_find(list->store, filter, &list->ids, error);
}

void verdict_list_move(VerdictList *list, long rows) {
    list->selected = key_move(list->selected, rows, size_max(list->ids.count, 1) - 1);
}

static RowId id_at(const VerdictList *list, size_t index) {
    return index < list->ids.count ? list->ids.items[list->ids.count - 1 - index] : 0;
}

RowId verdict_list_selected(const VerdictList *list) {
    return id_at(list, list->selected);
}

typedef struct {
    const VerdictList *list;
    Canvas canvas;
    bool is_selected;
} Drawing;

static bool draw_row(void *context, const Verdict *verdict) {
    const Drawing *drawing = context;
    const size_t width = drawing->canvas.width;
    Line line = {0};
    line_add(&line, STYLE_ACCENT, drawing->is_selected ? STR("▸ ") : STR("  "));
    line_add_cell(&line, STYLE_QUIET, time_format_brief(verdict->time, clock_wall_ms()).text,
                  TIME_COLUMNS);
    const size_t subject_at = line.width + OUTCOME_COLUMNS + 1;
    line_add_outcome(&line, verdict->outcome);
    line_pad(&line, subject_at);
    const bool of_repairs = drawing->list->of_repairs;
    char *object = verdict_object(verdict);
    if (width >= REASONS_FROM) {
        // A file's path takes the room that it needs from the reason.
        const size_t wanted =
            verdict->guard == GUARD_DRAFT ? glyph_width(str(verdict->subject)) : 0;
        line_add_cell(&line, STYLE_PLAIN, of_repairs ? verdict->model : verdict->subject,
                      size_max(SUBJECT_COLUMNS, size_min(wanted, width / 2)));
        line_add(&line, STYLE_PLAIN, STR(" "));
    }
    if (object && width >= REASONS_FROM) {
        line_add_cell(&line, STYLE_PLAIN, object, size_min(glyph_width(str(object)), width / 3));
        line_add(&line, STYLE_QUIET, STR(" · "));
    }
    char *named = xformat("%s %s", str(verdict->subject).data, str(object).data);
    const char *last = width >= REASONS_FROM ? verdict->reason : named;
    line_add_cell(&line, width >= REASONS_FROM && !drawing->is_selected ? STYLE_QUIET : STYLE_PLAIN,
                  of_repairs ? verdict->typed : last, width - size_min(line.width, width));
    free(named);
    free(object);
    Line row = {0};
    line_add_row(&row, line_row(&line), drawing->is_selected ? STYLE_BOLD : 0);
    canvas_put(drawing->canvas, 0, 0, line_row(&row));
    line_free(&row);
    line_free(&line);
    return true;
}

static bool draw_glimpse(void *context, const Verdict *verdict) {
    const Drawing *drawing = context;
    const size_t width = drawing->canvas.width;
    Lines lines = {0};
    if (drawing->list->of_repairs) {
        repairs_layout(drawing->list->store, verdict->id, REPORT_BRIEF_BYTES, &lines, width, NULL);
    } else {
        Line line = {0};
        if (verdict->client) {
            line_add(&line, STYLE_QUIET, STR("Client     "));
            line_add(&line, STYLE_PLAIN, str(verdict->client));
            lines_take(&lines, &line, width);
        }
        line_add(&line, STYLE_QUIET, STR("You wrote  "));
        line_add_cell(&line, STYLE_PLAIN, verdict->typed, width - size_min(line.width, width));
        if (str(verdict->typed).length)
            lines_add(&lines, line_row(&line));
        line_free(&line);
        lines_wrap_labelled(
            &lines, width,
            (Span){STYLE_QUIET, width >= REASONS_FROM ? STR("Decided by ") : STR("")},
            (Span){outcome_style(verdict->outcome),
                   text_head(str(verdict->reason), REPORT_BRIEF_BYTES)});
    }
    canvas_put_lines(drawing->canvas, &lines, 0);
    lines_free(&lines);
    return true;
}

static void draw_verdict(Drawing drawing, size_t index, VerdictVisitor *draw) {
    Error error = {0};
    if (!verdict_get(drawing.list->store, id_at(drawing.list, index), draw, &drawing, &error))
        canvas_put_text(drawing.canvas, 0, 0, STYLE_DANGER, error.message);
    error_clear(&error);
}

void verdict_list_draw(VerdictList *list, Canvas canvas) {
    if (canvas.height >= GLIMPSE_FROM) {
        const size_t rows = list->of_repairs
                                ? canvas.height - size_min(list->ids.count, canvas.height / 3)
                                : GLIMPSE_ROWS;
        Canvas glimpse = canvas_take_bottom(&canvas, rows);
        Line rule = {0};
        line_repeat(&rule, STYLE_BORDER, "─", glimpse.width);
        canvas_put(canvas_take_top(&glimpse, 1), 0, 0, line_row(&rule));
        line_free(&rule);
        draw_verdict((Drawing){list, glimpse, true}, list->selected, draw_glimpse);
    }
    list->page = size_max(canvas.height, 1);
    list->top = size_min(list->top, list->selected);
    if (list->selected >= list->top + list->page)
        list->top = list->selected + 1 - list->page;
    for (size_t i = list->top; canvas.height && i < list->ids.count; i++)
        draw_verdict((Drawing){list, canvas_take_top(&canvas, 1), i == list->selected}, i,
                     draw_row);
}

void verdict_list_free(VerdictList *list) {
    free(list->ids.items);
}
