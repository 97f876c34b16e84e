#include "ui/widget/pager.h"

struct Pager {
    Terminal *terminal;
    PagerSetup setup;
    Line title, hint;
    Lines lines;
    size_t width; // of the lines; 0 when they are stale
    size_t top, page;
};

static void draw(void *self, Canvas screen) {
    Pager *pager = self;
    const size_t width = size_max(screen.width, BOX_COLUMNS + 1) - BOX_COLUMNS;
    if (pager->width != width) {
        pager->width = width;
        lines_truncate(&pager->lines, 0);
        pager->setup.layout(pager->setup.context, &pager->lines, width);
    }
    const size_t count = lines_count(&pager->lines);
    pager->page = size_max(screen.height, BOX_ROWS + 1) - BOX_ROWS;
    pager->top = size_min(pager->top, count - size_min(count, pager->page));

    Line place = {0};
    if (count > pager->page)
        line_addf(&place, STYLE_QUIET, "%s%s %zu/%zu", pager->top > 0 ? "↑" : "",
                  pager->top + pager->page < count ? "↓" : "", pager->top + pager->page, count);
    const Canvas inside = canvas_box(screen, (Box){.style = STYLE_BORDER,
                                                   .title = line_row(&pager->title),
                                                   .hint = line_row(&pager->hint),
                                                   .hint_corner = line_row(&place)});
    canvas_put_lines(inside, &pager->lines, pager->top);
    line_free(&place);
}

static void press(void *self, const Key *key) {
    Pager *pager = self;
    if (pager->setup.key && pager->setup.key(pager->setup.context, pager, key))
        return;
    const size_t count = lines_count(&pager->lines);
    switch (key->code) {
    case PRESS_ESCAPE:
    case PRESS_F1:
    case CONTROL('C'):
    case 'q':
        terminal_pop(pager->terminal, pager);
        break;
    case PRESS_HOME:
        pager->top = 0;
        break;
    case PRESS_END:
        pager->top = count;
        break;
    case ' ':
        pager->top += pager->page;
        break;
    default:
        pager->top = key_move(pager->top, key_scroll(key, pager->page), count);
    }
}

static void free_pager(void *self) {
    Pager *pager = self;
    if (pager->setup.closed)
        pager->setup.closed(pager->setup.context);
    line_free(&pager->title);
    line_free(&pager->hint);
    lines_free(&pager->lines);
    free(pager);
}

Pager *pager_open(Terminal *terminal, const PagerSetup *setup) {
    static const ViewKind kind = {.draw = draw, .key = press, .free = free_pager};
    Pager *pager = xcalloc(1, sizeof *pager);
    *pager = (Pager){.terminal = terminal, .setup = *setup};
    line_add(&pager->title, STYLE_BOLD, str(setup->title));
    if (setup->hint)
        line_addf(&pager->hint, STYLE_QUIET, "%s · ", setup->hint);
    line_add(&pager->hint, STYLE_QUIET, STR("Esc close"));
    terminal_push(terminal, &kind, pager);
    return pager;
}

static void layout_text(void *context, Lines *lines, size_t width) {
    lines_wrap_labelled(lines, width, (Span){0}, (Span){STYLE_PLAIN, str(context)});
}

void pager_show(Terminal *terminal, const char *title, Str text) {
    pager_open(terminal, &(PagerSetup){
                             .title = title,
                             .layout = layout_text,
                             .closed = free,
                             .context = str_copy(text),
                         });
}

void pager_refresh(Pager *pager) {
    pager->width = 0;
    terminal_redraw(pager->terminal);
}
