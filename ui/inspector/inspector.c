#include "ui/inspector/inspector.h"

#include <limits.h>

#include "ui/inspector/detail.h"
#include "ui/inspector/filter.h"
#include "ui/inspector/list.h"
#include "ui/inspector/overview.h"
#include "ui/widget/words.h"

typedef enum { TAB_VERDICTS, TAB_REPAIRS, TAB_OVERVIEW } Tab;

enum {
    EVERY_FACET = (1 << FACET_COUNT) - 1,
    MODEL_AND_TIME = 1 << FACET_MODEL | 1 << FACET_TIME,
    FORMAT_PROBLEMS = 1 << OUTCOME_CLEANED | 1 << OUTCOME_REPAIRED | 1 << OUTCOME_FLAGGED,
};

static const struct {
    const char *name;
    unsigned facets;
    const char *empty;
} tabs[] = {
    [TAB_VERDICTS] = {"Verdicts", EVERY_FACET,
                      "No verdicts yet. One is recorded whenever a guard decides something: a "
                      "call, a leak, a document or a structured value. `chaperone demo` shows "
                      "each kind."},
    [TAB_REPAIRS] = {"Repairs", MODEL_AND_TIME | 1 << FACET_TEXT,
                     "No repairs yet. Replies to /schema or `ask --schema` that had to be cleaned "
                     "up, repaired or flagged appear here."},
    [TAB_OVERVIEW] = {"Overview", MODEL_AND_TIME, NULL},
};

typedef struct {
    Terminal *terminal;
    Store *store;
    Explainer explainer;
    Tab tab;
    Filters filters; // while they are `changed`, what follows is stale
    Error error;
    VerdictList list;
    Overview overview;
    size_t overview_top, overview_page;
} Inspector;

static void show_tab(Inspector *inspector, size_t tab) {
    inspector->tab = (Tab)(tab % COUNT(tabs));
    inspector->filters.facets = tabs[inspector->tab].facets;
    inspector->filters.changed = true;
}

// Left until the data is needed, so that a burst of typing costs one search.
static void load_if_stale(Inspector *inspector) {
    if (!inspector->filters.changed)
        return;
    inspector->filters.changed = false;
    error_clear(&inspector->error);
    VerdictFilter filter = filters_current(&inspector->filters);
    if (inspector->tab == TAB_OVERVIEW) {
        overview_free(&inspector->overview);
        overview_read(inspector->store, filter.since, filter.model, &inspector->overview,
                      &inspector->error);
        inspector->overview_top = 0;
        return;
    }
    inspector->list.of_repairs = inspector->tab == TAB_REPAIRS;
    if (inspector->list.of_repairs)
        filter.outcomes = FORMAT_PROBLEMS;
    verdict_list_load(&inspector->list, &filter, &inspector->error);
}

static void add_key_hint(Line *line, const char *key, const char *action) {
    line_addf(line, STYLE_ACCENT, "%s%s", line->width ? "  " : "", key);
    line_addf(line, STYLE_QUIET, " %s", action);
}

static void add_hints(const Inspector *inspector, Line *line) {
    if (inspector->filters.typing) {
        add_key_hint(line, "Enter", "done");
        add_key_hint(line, "Esc", "clear");
        return;
    }
    if (inspector->tab != TAB_OVERVIEW)
        add_key_hint(line, "Enter", "open");
    add_key_hint(line, "Tab", "view");
    if (filters_are_set(&inspector->filters))
        add_key_hint(line, "x", "clear");
    else
        add_key_hint(line, "q", "close");
}

static Canvas draw_frame(const Inspector *inspector, Canvas screen) {
    Line title = {0};
    Line place = {0};
    Line hints = {0};
    for (size_t i = 0; i < COUNT(tabs); i++)
        line_addf(&title, i == inspector->tab ? STYLE_ACCENT | STYLE_REVERSE | STYLE_BOLD : 0,
                  " %s ", tabs[i].name);
    if (inspector->tab != TAB_OVERVIEW && inspector->list.ids.count) {
        line_add_count(&place, STYLE_QUIET, inspector->list.selected + 1);
        line_add(&place, STYLE_QUIET, STR(" of "));
        line_add_count(&place, STYLE_QUIET, inspector->list.ids.count);
    }
    add_hints(inspector, &hints);
    const Canvas inside = canvas_box(screen, (Box){.style = STYLE_BORDER,
                                                   .title = line_row(&title),
                                                   .corner = line_row(&place),
                                                   .hint = line_row(&hints)});
    line_free(&title);
    line_free(&place);
    line_free(&hints);
    return inside;
}

static void draw_notice(Canvas canvas, Style style, const char *text) {
    Lines lines = {0};
    lines_wrap_labelled(&lines, canvas.width, (Span){0}, (Span){style, str(text)});
    canvas_put_lines(canvas, &lines, 0);
    lines_free(&lines);
}

static void draw_overview(Inspector *inspector, Canvas canvas) {
    Lines lines = {0};
    overview_layout(&inspector->overview, &lines, canvas.width);
    const size_t count = lines_count(&lines);
    inspector->overview_top =
        size_min(inspector->overview_top, count - size_min(count, canvas.height));
    if (inspector->overview_top + canvas.height < count)
        canvas_put_text(canvas_take_bottom(&canvas, 1), 0, 0, STYLE_QUIET, "↓ more");
    inspector->overview_page = canvas.height;
    canvas_put_lines(canvas, &lines, inspector->overview_top);
    lines_free(&lines);
}

static void draw(void *self, Canvas screen) {
    Inspector *inspector = self;
    load_if_stale(inspector);
    Canvas canvas = draw_frame(inspector, screen);
    filters_draw(&inspector->filters, &canvas);
    canvas_take_top(&canvas, 1);
    if (inspector->error.message)
        draw_notice(canvas, STYLE_DANGER, inspector->error.message);
    else if (inspector->tab == TAB_OVERVIEW)
        draw_overview(inspector, canvas);
    else if (inspector->list.ids.count)
        verdict_list_draw(&inspector->list, canvas);
    else
        draw_notice(canvas, STYLE_QUIET,
                    filters_are_set(&inspector->filters) ? "Nothing passes these filters."
                                                         : tabs[inspector->tab].empty);
}

static long rows_to_move(const Key *key, size_t page) {
    switch (key->code) {
    case 'j':
        return 1;
    case 'k':
        return -1;
    case PRESS_HOME:
        return -INT_MAX;
    case PRESS_END:
        return INT_MAX;
    default:
        return key_scroll(key, page);
    }
}

static void move(Inspector *inspector, const Key *key) {
    load_if_stale(inspector);
    if (inspector->tab == TAB_OVERVIEW) {
        inspector->overview_top = key_move(inspector->overview_top,
                                           rows_to_move(key, inspector->overview_page), SIZE_MAX);
    } else if (key->code != PRESS_ENTER) {
        verdict_list_move(&inspector->list, rows_to_move(key, inspector->list.page));
    } else if (verdict_list_selected(&inspector->list)) {
        detail_open(inspector->terminal, &inspector->explainer,
                    verdict_list_selected(&inspector->list));
    }
}

static void take_key(void *self, const Key *key) {
    Inspector *inspector = self;
    if (filters_key(&inspector->filters, key))
        return;
    switch (key->code) {
    case 'q':
    case PRESS_ESCAPE:
    case CONTROL('c'):
    case CONTROL('d'):
        terminal_pop(inspector->terminal, inspector);
        break;
    case PRESS_TAB:
    case PRESS_RIGHT:
        show_tab(inspector, inspector->tab + 1);
        break;
    case PRESS_TAB | WITH_SHIFT:
    case PRESS_LEFT:
        show_tab(inspector, inspector->tab + COUNT(tabs) - 1);
        break;
    case '1':
    case '2':
    case '3':
        show_tab(inspector, (size_t)(key->code - '1'));
        break;
    case 'x':
        filters_clear(&inspector->filters);
        break;
    case 'r':
        inspector->filters.changed = true;
        break;
    default:
        move(inspector, key);
    }
}

static void free_inspector(void *self) {
    Inspector *inspector = self;
    explainer_free(&inspector->explainer);
    filters_clear(&inspector->filters);
    error_clear(&inspector->error);
    verdict_list_free(&inspector->list);
    overview_free(&inspector->overview);
    free(inspector);
}

void inspector_open(Terminal *terminal, Store *store, const Settings *settings) {
    static const ViewKind kind = {.draw = draw, .key = take_key, .free = free_inspector};
    Inspector *inspector = xcalloc(1, sizeof *inspector);
    *inspector = (Inspector){.terminal = terminal,
                             .store = store,
                             .explainer = {terminal_loop(terminal), store, .settings = settings},
                             .filters = {.terminal = terminal, .store = store},
                             .list = {.store = store}};
    show_tab(inspector, TAB_VERDICTS);
    terminal_push(terminal, &kind, inspector);
}
