#include "ui/widget/picker.h"

#include "base/text.h"
#include "ui/widget/field.h"

enum { MOST_ROWS = 14, MORE_ROWS = 3, QUERY_ROWS = 2 };

struct Picker {
    Terminal *terminal;
    PickerSetup setup;
    Editor query;
    LIST(PickerItem) items; // which own their strings
    LIST(size_t) shown;
    size_t selected, top, page; // in `shown`
    size_t tallest;             // the box does not shrink while it is being filtered
    Timer filling;              // runs while `fill_more` has more
    bool has_more;
    bool is_stale;   // the query has changed
    bool is_closing; // it is no longer drawn while the choice is carried out
};

void picker_add(Picker *picker, PickerItem item) {
    item.label = xstrdup(item.label);
    item.detail = xstrdup(item.detail);
    item.more = xstrdup(item.more);
    item.mark = xstrdup(item.mark);
    picker->has_more |= item.more != NULL;
    LIST_PUSH(picker->items, item);
}

static void clear_items(Picker *picker) {
    for (size_t i = 0; i < picker->items.count; i++) {
        const PickerItem *item = &picker->items.items[i];
        free((void *)item->label);
        free((void *)item->detail);
        free((void *)item->more);
        free((void *)item->mark);
    }
    picker->items.count = 0;
}

static bool has_every_word(const char *label, Str words) {
    if (words.length == 0)
        return true;
    char *folded = text_normalise(str(label), true);
    bool found = true;
    for (Str word; found && str_split(&words, ' ', &word);)
        found = word.length == 0 || str_contains(str(folded), word);
    free(folded);
    return found;
}

// Shows those of the items from `first` on that fit the query.
static void filter(Picker *picker, size_t first) {
    char *words = picker->setup.searches ? NULL : text_normalise(editor_text(&picker->query), true);
    if (first == 0)
        picker->shown.count = picker->selected = 0;
    for (size_t i = first; i < picker->items.count; i++) {
        if (!has_every_word(picker->items.items[i].label, str(words)))
            continue;
        if (picker->items.items[i].current && picker->query.text.length == 0)
            picker->selected = picker->shown.count;
        LIST_PUSH(picker->shown, i);
    }
    picker->tallest = size_max(picker->tallest, picker->shown.count);
    free(words);
}

static void fill_more(void *context) {
    Picker *picker = context;
    if (picker->is_stale)
        return; // the next frame starts again
    const size_t first = picker->items.count;
    if (picker->setup.fill_more(picker->setup.context, picker, buffer_text(&picker->query.text)))
        loop_start_timer(terminal_loop(picker->terminal), &picker->filling, 0, fill_more, picker);
    filter(picker, first);
    terminal_redraw(picker->terminal);
}

static void fill(Picker *picker) {
    loop_stop_timer(terminal_loop(picker->terminal), &picker->filling);
    picker->is_stale = false;
    clear_items(picker);
    picker->setup.fill(picker->setup.context, picker, buffer_text(&picker->query.text));
    filter(picker, 0);
    if (picker->setup.fill_more)
        fill_more(picker);
}

// Left until the list is needed, so that a burst of typing costs one search.
static void apply_query(Picker *picker) {
    if (!picker->is_stale)
        return;
    picker->is_stale = false;
    if (picker->setup.searches)
        fill(picker);
    else
        filter(picker, 0);
}

static const PickerItem *shown_item(const Picker *picker, size_t index) {
    return index < picker->shown.count ? &picker->items.items[picker->shown.items[index]] : NULL;
}

static void draw_item(const PickerItem *item, bool selected, Canvas row) {
    Line label = {0};
    Line detail = {0};
    line_add(&label, STYLE_ACCENT | STYLE_BOLD, selected ? STR("▸ ") : STR("  "));
    if (item->mark)
        line_addf(&label, STYLE_GOOD, "%s ", item->mark);
    line_add(&label, selected ? STYLE_ACCENT | STYLE_BOLD : STYLE_PLAIN, str(item->label));
    line_add(&detail, selected ? STYLE_PLAIN : STYLE_QUIET, str(item->detail));
    line_clip(&label, size_max(row.width - size_min(row.width, detail.width + 2), row.width / 2));
    line_clip(&detail, row.width - size_min(row.width, label.width + 2));
    canvas_put(row, 0, 0, line_row(&label));
    canvas_put(row, row.width - detail.width, 0, line_row(&detail));
    line_free(&label);
    line_free(&detail);
}

static void draw_quiet(Canvas canvas, const char *text) {
    Lines lines = {0};
    lines_wrap_labelled(&lines, canvas.width, (Span){STYLE_PLAIN, STR("  ")},
                        (Span){STYLE_QUIET, str(text)});
    canvas_put_lines(canvas, &lines, 0);
    lines_free(&lines);
}

static void draw_list(Picker *picker, Canvas canvas) {
    const PickerItem *selected = shown_item(picker, picker->selected);
    if (!selected) {
        const char *none = picker->query.text.length ? "Nothing matches." : picker->setup.empty;
        draw_quiet(canvas, picker->filling.callback ? "Searching…" : none);
        return;
    }
    if (picker->has_more && canvas.height > MORE_ROWS + 1) {
        draw_quiet(canvas_take_bottom(&canvas, MORE_ROWS), selected->more);
        canvas_take_bottom(&canvas, 1);
    }
    picker->page = size_max(canvas.height, 1);
    picker->top = size_min(picker->top, picker->selected);
    picker->top = size_max(picker->top + picker->page, picker->selected + 1) - picker->page;
    for (size_t i = picker->top; canvas.height > 0 && shown_item(picker, i); i++)
        draw_item(shown_item(picker, i), i == picker->selected, canvas_take_top(&canvas, 1));
}

static void draw(void *self, Canvas screen) {
    Picker *picker = self;
    if (picker->is_closing)
        return;
    apply_query(picker);
    const size_t rows =
        size_min(size_max(picker->tallest, 2), MOST_ROWS) + (picker->has_more ? MORE_ROWS + 1 : 0);
    Line title = {0};
    Line hint = {0};
    Line place = {0};
    line_add(&title, STYLE_BOLD, str(picker->setup.title));
    line_addf(&hint, STYLE_QUIET, "Enter %s · Esc close", picker->setup.action);
    if (picker->shown.count > 0)
        line_addf(&place, STYLE_QUIET, "%zu/%zu%s", picker->selected + 1, picker->shown.count,
                  picker->filling.callback ? "…" : "");
    if (screen.height > QUERY_ROWS + BOX_ROWS + 2)
        canvas_take_bottom(&screen, 1); // the status bar stays in view
    Canvas inside = canvas_box(canvas_take_bottom(&screen, rows + QUERY_ROWS + BOX_ROWS),
                               (Box){.style = STYLE_ACCENT,
                                     .title = line_row(&title),
                                     .hint = line_row(&hint),
                                     .hint_corner = line_row(&place)});
    field_draw_line(&picker->query, canvas_take_top(&inside, QUERY_ROWS), "› ",
                    picker->setup.searches ? "Type to search" : "Type to filter");
    draw_list(picker, inside);
    line_free(&title);
    line_free(&hint);
    line_free(&place);
}

static void free_picker(void *self) {
    Picker *picker = self;
    loop_stop_timer(terminal_loop(picker->terminal), &picker->filling);
    if (picker->setup.closed)
        picker->setup.closed(picker->setup.context);
    clear_items(picker);
    free(picker->items.items);
    free(picker->shown.items);
    editor_free(&picker->query);
    free(picker);
}

void picker_refresh(Picker *picker) {
    const PickerItem *selected = shown_item(picker, picker->selected);
    char *label = selected ? xstrdup(selected->label) : NULL;
    fill(picker);
    for (size_t i = 0; label && shown_item(picker, i); i++)
        if (strcmp(shown_item(picker, i)->label, label) == 0)
            picker->selected = i;
    free(label);
    terminal_redraw(picker->terminal);
}

static void choose(Picker *picker) {
    apply_query(picker);
    // Enter may come before the search has reached its first match.
    while (!picker->shown.count && picker->filling.callback) {
        loop_stop_timer(terminal_loop(picker->terminal), &picker->filling);
        fill_more(picker);
    }
    const PickerItem *item = shown_item(picker, picker->selected);
    if (!item)
        return;
    picker->is_closing = !picker->setup.stays_open;
    PickerItem chosen = *item;
    chosen.query = buffer_text(&picker->query.text);
    picker->setup.chosen(picker->setup.context, &chosen);
    if (picker->setup.stays_open)
        picker_refresh(picker);
    else
        terminal_pop(picker->terminal, picker);
}

static void press(void *self, const Key *key) {
    Picker *picker = self;
    const long step =
        key_scroll(key, picker->page) + (key->code == CONTROL('N')) - (key->code == CONTROL('P'));
    if (key->code == PRESS_ESCAPE || key->code == CONTROL('C')) {
        terminal_pop(picker->terminal, picker);
    } else if (key->code == PRESS_ENTER) {
        choose(picker);
    } else if (step != 0) {
        apply_query(picker);
        picker->selected = key_move(picker->selected, step, size_max(picker->shown.count, 1) - 1);
    } else {
        picker->is_stale |= editor_key(&picker->query, key);
    }
}

Picker *picker_open(Terminal *terminal, const PickerSetup *setup) {
    static const ViewKind kind = {.draw = draw, .key = press, .free = free_picker, .overlay = true};
    Picker *picker = xcalloc(1, sizeof *picker);
    *picker = (Picker){.terminal = terminal, .setup = *setup};
    editor_set(&picker->query, str(setup->query));
    fill(picker);
    terminal_push(terminal, &kind, picker);
    return picker;
}
