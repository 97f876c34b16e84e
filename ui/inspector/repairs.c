#include "ui/inspector/repairs.h"

#include "base/text.h"
#include "store/time_format.h"
#include "ui/inspector/word_diff.h"
#include "ui/widget/words.h"

enum { TWO_COLUMNS_FROM = 60, WIDEST = 120 };

// An attempt that outlives the visit.
typedef struct {
    Attempt figures; // with no strings
    char *output, *fixes, *errors;
} Kept;

typedef struct {
    LIST(Kept) attempts;
    size_t output_bytes;
} Repairs;

static bool keep(void *context, const Attempt *attempt) {
    Repairs *repairs = context;
    const Str output = str(attempt->output);
    const Str head = text_head(output, repairs->output_bytes);
    Kept kept = {*attempt,
                 xformat("%.*s%s", STR_ARGS(head), head.length < output.length ? "…" : ""),
                 xstrdup(attempt->fixes), xstrdup(attempt->errors)};
    kept.figures.output = kept.figures.fixes = kept.figures.errors = NULL;
    LIST_PUSH(repairs->attempts, kept);
    return true;
}

static void add_title(Lines *lines, const Attempt *attempt, size_t width) {
    Line line = {0};
    line_addf(&line, STYLE_BOLD, "Attempt %d ", attempt->number);
    if (attempt->failure)
        line_addf(&line, STYLE_DANGER, "✗ %s", fault_kind_name(attempt->failure));
    else
        line_add(&line, STYLE_GOOD, STR("✓ valid"));
    line_addf(&line, STYLE_QUIET, " %s", time_format_span(attempt->duration_ms).text);
    if (attempt->completion_tokens)
        line_addf(&line, STYLE_QUIET, ", %zu tokens",
                  attempt->prompt_tokens + attempt->completion_tokens);
    lines_take(lines, &line, width);
}

static void add_list(Lines *lines, const char *title, Span bullet, Str items, size_t width) {
    if (items.length)
        lines_wrap_labelled(lines, width, (Span){0}, (Span){STYLE_QUIET, str(title)});
    for (Str item; str_split(&items, '\n', &item);)
        lines_wrap_labelled(lines, width, bullet, (Span){STYLE_PLAIN, item});
}

static void add_attempt(Lines *lines, const Repairs *repairs, size_t index, const Line *output,
                        size_t width) {
    const Kept *attempt = &repairs->attempts.items[index];
    const bool is_last = index + 1 == repairs->attempts.count;
    add_title(lines, &attempt->figures, width);
    lines_wrap(lines, line_row(output), (Wrap){.width = width});
    add_list(lines, "Cleaned up:", (Span){STYLE_GOOD, STR("~ ")}, str(attempt->fixes), width);
    add_list(lines,
             is_last ? "Still wrong:" : "Sent back to the model:", (Span){STYLE_DANGER, STR("✗ ")},
             str(attempt->errors), width);
}

// The attempt at `index` with the one before it: beside it if there is room, or else under it.
static void add_step(Lines *lines, const Repairs *repairs, size_t index, size_t width) {
    Line before = {0};
    Line after = {0};
    word_diff(str(repairs->attempts.items[index - 1].output),
              str(repairs->attempts.items[index].output), &before, &after);
    if (width >= TWO_COLUMNS_FROM) {
        const size_t column = (size_min(width, WIDEST) - LINES_BESIDE_GAP) / 2;
        Lines left = {0};
        Lines right = {0};
        add_attempt(&left, repairs, index - 1, &before, column);
        add_attempt(&right, repairs, index, &after, column);
        if (index > 1)
            lines_add_blank(lines);
        lines_add_beside(lines, &left, &right, column, width);
        lines_free(&left);
        lines_free(&right);
    } else {
        if (index == 1)
            add_attempt(lines, repairs, 0, &before, width);
        lines_add_blank(lines);
        add_attempt(lines, repairs, index, &after, width);
    }
    line_free(&before);
    line_free(&after);
}

bool repairs_layout(Store *store, RowId verdict, size_t output_bytes, Lines *lines, size_t width,
                    Error *error) {
    Repairs repairs = {.output_bytes = output_bytes};
    const bool ok = attempts_list(store, verdict, keep, &repairs, error);
    if (repairs.attempts.count == 1) {
        Line output = {0};
        line_add(&output, STYLE_PLAIN, str(repairs.attempts.items[0].output));
        add_attempt(lines, &repairs, 0, &output, width);
        line_free(&output);
    }
    for (size_t i = 1; i < repairs.attempts.count; i++)
        add_step(lines, &repairs, i, width);
    for (size_t i = 0; i < repairs.attempts.count; i++) {
        free(repairs.attempts.items[i].output);
        free(repairs.attempts.items[i].fixes);
        free(repairs.attempts.items[i].errors);
    }
    free(repairs.attempts.items);
    return ok;
}
