#include "ui/approval/review_view.h"

#include "base/printable.h"
#include "ui/approval/choices.h"
#include "ui/approval/diff_rows.h"

enum {
    LISTED_FILES = 6, // or a third of the room, if that is more
    LEAST_WIDTH = 20, // in less, a change cannot be read, and so cannot be applied
    LEAST_DIFF_ROWS = 2,
    LEAST_PATH_COLUMNS = 12,
    ROW_START_COLUMNS = 8, // "▸ [x] M "
};

// A row of the diffs. Row 0 of a file is its heading.
typedef struct {
    size_t file, row;
} Place;

struct ReviewView {
    Review *review;
    size_t *order;   // the review's rows as they are listed
    DiffRows *diffs; // in that order
    size_t count;
    size_t path_columns, count_columns; // of the widest
    Choices choices;
    Place top; // its file is the one that the list points at
    size_t list_top;
    size_t width, page; // as last drawn
    bool has_more, legible;
};

static const ReviewRow *file_at(const ReviewView *view, size_t index) {
    return &view->review->rows.items[view->order[index]];
}

static void add_counts(Line *line, DiffCount count) {
    if (count.added)
        line_addf(line, STYLE_GOOD, "+%zu", count.added);
    if (count.removed)
        line_addf(line, STYLE_DANGER, "%s−%zu", count.added ? " " : "", count.removed);
}

// The end of a path says most, so a long one loses its start.
static void add_path(Line *line, Style style, const char *path, size_t columns) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    printable_add_revealed(&text, str(path));
    buffer_replace(&text, STR("\n"), STR("<U+000A>"));
    buffer_replace(&text, STR("\t"), STR("<U+0009>"));
    Str shown = buffer_str(&text);
    size_t width = glyph_width(shown);
    if (width > columns)
        line_add(line, style, STR("…"));
    for (const size_t room = columns - (width > columns && columns); width > room;) {
        const size_t end = glyph_end(shown, 0);
        width -= size_min(width, glyph_width(str_slice(shown, 0, end)));
        shown = str_from(shown, end);
    }
    line_add(line, style, shown);
    buffer_free(&text);
}

// In a long list, the rows that need attention come first.
static void set_order(ReviewView *view) {
    const ReviewRow *rows = view->review->rows.items;
    size_t placed = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < view->count; i++)
            if ((view->count > LISTED_FILES && rows[i].kind == ROW_PLAIN) == pass)
                view->order[placed++] = i;
}

ReviewView *review_view_new(Terminal *terminal, Review *review, bool called_for) {
    static const Choice choices[] = {{'n', "Later", STYLE_ACCENT, REVIEW_LATER},
                                     {'y', "Apply", STYLE_WARNING, REVIEW_APPLY},
                                     {'d', "Discard", STYLE_DANGER, REVIEW_DISCARD}};
    const size_t count = review->rows.count;
    ReviewView *view = xcalloc(1, sizeof *view);
    *view = (ReviewView){.review = review,
                         .order = xcalloc(count, sizeof *view->order),
                         .diffs = xcalloc(count, sizeof *view->diffs),
                         .count = count,
                         .choices = {.terminal = terminal, .called_for = called_for}};
    for (size_t i = 0; i < COUNT(choices); i++)
        choices_add(&view->choices, choices[i]);
    set_order(view);
    Line line = {0};
    for (size_t i = 0; i < count; i++) {
        add_path(&line, STYLE_PLAIN, review->rows.items[i].change.path, SIZE_MAX);
        view->path_columns = size_max(view->path_columns, line.width);
        line_clear(&line);
        add_counts(&line, review->rows.items[i].count);
        view->count_columns = size_max(view->count_columns, line.width);
        line_clear(&line);
    }
    line_free(&line);
    return view;
}

void review_view_free(ReviewView *view) {
    if (!view)
        return;
    for (size_t i = 0; i < view->count; i++)
        lines_free(&view->diffs[i].lines);
    choices_free(&view->choices);
    free(view->diffs);
    free(view->order);
    free(view);
}

bool review_view_is_armed(const ReviewView *view) {
    return view->choices.armed;
}

bool review_view_overflows(const ReviewView *view) {
    return view->has_more || view->top.file > 0 || view->top.row > 0;
}

// With its heading. It is exact only if it is less than `wanted`.
static size_t rows_of(ReviewView *view, size_t file, size_t wanted) {
    return 1 + lines_count(diff_rows(&view->diffs[file], file_at(view, file), view->width, wanted));
}

// How many rows there are from the place on, counted up to `most`.
static size_t rows_from(ReviewView *view, Place place, size_t most) {
    size_t rows = 0;
    for (; place.file < view->count && rows < most; place = (Place){place.file + 1, 0})
        rows += rows_of(view, place.file, place.row + most - rows) - place.row;
    return size_min(rows, most);
}

static size_t list_height(const ReviewView *view, size_t room) {
    const size_t most = size_max(size_min(LISTED_FILES, room / 2), room / 3);
    return size_min(view->count, size_max(most, 1));
}

static Line footnote(const ReviewView *view, size_t listed) {
    Line line = {0};
    const size_t below = view->count - size_min(view->count, view->list_top + listed);
    const size_t ignored = view->review->ignored;
    if (below)
        line_addf(&line, STYLE_WARNING, "↓ %zu more", below);
    else if (listed < view->count)
        line_addf(&line, STYLE_QUIET, "↑ %zu more", view->list_top);
    if (ignored)
        line_addf(&line, STYLE_QUIET, "%s%zu file%s that git ignores stay%s in the draft",
                  line.width ? " · " : "", ignored, ignored == 1 ? "" : "s",
                  ignored == 1 ? "s" : "");
    return line;
}

static void fit(ReviewView *view, size_t outer_width) {
    const size_t width = size_max(outer_width, BOX_COLUMNS + 1) - BOX_COLUMNS;
    if (width != view->width)
        view->top.row = 0;
    view->width = width;
}

size_t review_view_height(ReviewView *view, size_t width, size_t most) {
    fit(view, width);
    Lines footer = choices_layout(&view->choices, view->width);
    const size_t height = BOX_ROWS + view->count + (view->review->ignored > 0) +
                          rows_from(view, (Place){0}, most) + 1 + lines_count(&footer);
    lines_free(&footer);
    return size_min(height, most);
}

static void add_file_row(const ReviewView *view, Line *line, size_t index) {
    const ReviewRow *file = file_at(view, index);
    const bool is_current = index == view->top.file && view->count > 1;
    const Style style = file->selected ? STYLE_PLAIN : STYLE_QUIET;
    const char *box = file->selected ? "[x]" : "[ ]";
    line_add(line, STYLE_ACCENT, is_current ? STR("▸ ") : STR("  "));
    line_addf(line, style, "%s ", file->kind >= ROW_CONFLICT ? "[-]" : box);
    const char letter = review_row_letter(file);
    line_addf(line,
              letter == 'D'   ? STYLE_DANGER
              : letter == 'A' ? STYLE_GOOD
                              : STYLE_ACCENT,
              "%c ", letter);

    const size_t taken = ROW_START_COLUMNS + view->count_columns + strlen("  ") + strlen("  !");
    const size_t room = size_max(view->width - size_min(view->width, taken), LEAST_PATH_COLUMNS);
    const size_t columns = size_min(view->path_columns, room);
    add_path(line, is_current ? style | STYLE_BOLD : style, file->change.path, columns);
    line_pad(line, ROW_START_COLUMNS + columns + 2);
    add_counts(line, file->count);
    line_pad(line, ROW_START_COLUMNS + columns + 2 + view->count_columns);
    char *facts = review_row_facts(file);
    if (file->kind != ROW_PLAIN)
        line_addf(line, STYLE_WARNING, "  ⚠ %s", file->remark);
    else if (file->remark || *facts)
        line_addf(line, STYLE_QUIET, "  %s", file->remark ? file->remark : facts);
    free(facts);
    line_clip(line, view->width + (line->width > view->width && columns == room));
}

static void draw_list(ReviewView *view, Canvas *canvas, bool all_fits) {
    const size_t listed = all_fits ? view->count : list_height(view, canvas->height);
    view->list_top = size_min(view->list_top, size_min(view->top.file, view->count - listed));
    view->list_top = size_max(view->list_top + listed, view->top.file + 1) - listed;
    const Canvas list = canvas_take_top(canvas, listed);
    Line line = {0};
    for (size_t y = 0; y < listed; y++) {
        add_file_row(view, &line, view->list_top + y);
        canvas_put(list, 0, y, line_row(&line));
        line_clear(&line);
    }
    line_free(&line);
    line = footnote(view, listed);
    line_clip(&line, view->width - size_min(view->width, 2));
    if (line.width && canvas->height > LEAST_DIFF_ROWS)
        canvas_put(canvas_take_top(canvas, 1), 2, 0, line_row(&line));
    line_free(&line);
}

static void draw_heading(const ReviewView *view, Canvas canvas, size_t y, size_t file) {
    Line line = {0};
    line_add(&line, STYLE_BORDER, STR("── "));
    add_path(&line, STYLE_BOLD, file_at(view, file)->change.path, size_max(view->width, 8) - 6);
    line_add(&line, STYLE_PLAIN, STR(" "));
    line_repeat(&line, STYLE_BORDER, "─", view->width - size_min(view->width, line.width));
    canvas_put(canvas, 0, y, line_row(&line));
    line_free(&line);
}

// The top row is always a heading, so that it is clear whose lines follow.
static void draw_diffs(ReviewView *view, Canvas canvas) {
    view->page = size_max(canvas.height, 2) - 1;
    view->has_more = rows_from(view, view->top, canvas.height + 1) > canvas.height;
    Place place = view->top;
    for (size_t y = 0; y < canvas.height && place.file < view->count; y++) {
        if (y == 0 || place.row == 0)
            draw_heading(view, canvas, y, place.file);
        else
            canvas_put(canvas, 0, y, lines_at(&view->diffs[place.file].lines, place.row - 1));
        place.row++;
        if (place.row == rows_of(view, place.file, place.row))
            place = (Place){place.file + 1, 0};
    }
}

static const char *hint(const ReviewView *view) {
    if (choices_value(&view->choices) != REVIEW_LATER)
        return "Enter confirms · Esc is later";
    if (view->choices.word_lasts_until)
        return "Pause, then one letter";
    if (file_at(view, view->top.file)->kind >= ROW_CONFLICT)
        return view->count > 1 ? "↑↓ files" : "";
    if (file_at(view, view->top.file)->selected)
        return view->count > 1 ? "↑↓ files · Space leaves one out" : "";
    return view->count > 1 ? "↑↓ files · Space ticks one" : "Space ticks it";
}

static Canvas draw_frame(const ReviewView *view, Canvas canvas) {
    DiffCount sum = {0};
    for (size_t i = 0; i < view->count; i++) {
        sum.added += file_at(view, i)->selected ? file_at(view, i)->count.added : 0;
        sum.removed += file_at(view, i)->selected ? file_at(view, i)->count.removed : 0;
    }
    const size_t selected = review_count_selected(view->review);
    Line words[3] = {0};
    line_add(&words[0], STYLE_BOLD, STR("Apply "));
    if (selected < view->count)
        line_addf(&words[0], STYLE_BOLD, "%zu of ", selected);
    line_addf(&words[0], STYLE_BOLD, "%zu change%s?", view->count, view->count == 1 ? "" : "s");
    add_counts(&words[1], sum);
    line_add(&words[2], STYLE_QUIET, str(hint(view)));
    const Canvas inside = canvas_box(
        canvas,
        (Box){STYLE_ACCENT, line_row(&words[0]), line_row(&words[1]), line_row(&words[2]), {0}});
    for (size_t i = 0; i < COUNT(words); i++)
        line_free(&words[i]);
    return inside;
}

void review_view_draw(ReviewView *view, Canvas canvas) {
    fit(view, canvas.width);
    choices_arm(&view->choices);
    const bool all_fits =
        review_view_height(view, canvas.width, canvas.height + 1) <= canvas.height;
    Canvas inside = draw_frame(view, canvas);
    Lines lines = choices_layout(&view->choices, view->width);
    const Canvas footer =
        canvas_take_bottom(&inside, size_min(lines_count(&lines), size_max(inside.height, 2) - 1));
    const Canvas last_row = canvas_take_bottom(&inside, 1);
    draw_list(view, &inside, all_fits);
    draw_diffs(view, inside);
    view->legible = view->width >= LEAST_WIDTH && (all_fits || inside.height >= LEAST_DIFF_ROWS);
    if (!view->legible)
        canvas_put_text(last_row, 0, 0, STYLE_WARNING, "Enlarge to apply");
    else if (view->has_more)
        canvas_put_text(last_row, 0, 0, STYLE_WARNING, "↓ more (PgDn)");
    if (view->choices.armed)
        canvas_put_lines(footer, &lines, 0);
    lines_free(&lines);
}

// Going up into a file that is not laid out to its end goes to its start.
static void scroll(ReviewView *view, long rows) {
    Place *top = &view->top;
    for (; rows > 0 && rows_from(view, *top, view->page + 2) > view->page + 1; rows--) {
        top->row++;
        if (top->row == rows_of(view, top->file, top->row))
            *top = (Place){top->file + 1, 0};
    }
    for (; rows < 0 && (top->row > 0 || top->file > 0); rows++) {
        if (top->row > 0) {
            top->row--;
            continue;
        }
        const size_t known = rows_of(view, --top->file, view->page);
        if (view->diffs[top->file].done < file_at(view, top->file)->diff.length)
            return;
        top->row = known - 1;
    }
}

static bool move(ReviewView *view, const Key *key) {
    const long rows = key_scroll(key, view->page);
    const bool is_arrow = key->code == PRESS_UP || key->code == PRESS_DOWN;
    if (is_arrow && view->count > 1)
        view->top = (Place){key_move(view->top.file, rows, view->count - 1), 0};
    else if (key->code == PRESS_HOME || key->code == PRESS_END)
        view->top = (Place){key->code == PRESS_END ? view->count - 1 : 0, 0};
    else if (rows != 0)
        scroll(view, rows);
    else
        return false;
    return true;
}

bool review_view_key(ReviewView *view, const Key *key, ReviewAnswer *answer) {
    *answer = REVIEW_LATER;
    const bool is_in_word = choices_is_in_word(&view->choices);
    if (move(view, key))
        return false;
    if (key->code == PRESS_ENTER) {
        *answer = (ReviewAnswer)choices_value(&view->choices);
        return view->legible || *answer == REVIEW_LATER;
    }
    if (key->code == ' ' && !is_in_word) {
        review_toggle(view->review, view->order[view->top.file]);
        view->choices.chosen = 0;
        return false;
    }
    choices_key(&view->choices, key);
    return key->code == PRESS_ESCAPE;
}
