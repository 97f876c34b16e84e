#include "ui/inspector/filter.h"

#include "base/clock.h"
#include "base/text.h"
#include "store/time_format.h"
#include "ui/widget/field.h"
#include "ui/widget/picker.h"

enum { TEXT_MAX_BYTES = 200, CHOICE_COLUMNS = 24 };

static const struct {
    char key;
    const char *name, *title;
} facets[FACET_COUNT] = {
    [FACET_GUARD] = {'g', "guard", "Guard"}, [FACET_OUTCOME] = {'o', "outcome", "Outcome"},
    [FACET_MODEL] = {'m', "model", "Model"}, [FACET_TIME] = {'t', "time", "Time"},
    [FACET_TEXT] = {'/', "search", NULL},
};

static const struct {
    const char *name;
    int64_t length;
} spans[] = {
    {"last hour", HOUR_MS},
    {"last day", DAY_MS},
    {"last week", 7 * DAY_MS},
    {"last 30 days", 30 * DAY_MS},
};

static bool is_in_force(const Filters *filters, Facet facet) {
    return filters->facets & 1U << facet;
}

static const char *choice_of(const Filters *filters, Facet facet) {
    return is_in_force(filters, facet) ? filters->choices[facet] : NULL;
}

static int64_t value_of(const Filters *filters, Facet facet) {
    return choice_of(filters, facet) ? filters->values[facet] : 0;
}

// Takes `choice`.
static void choose(Filters *filters, Facet facet, char *choice, int64_t value) {
    free(filters->choices[facet]);
    filters->choices[facet] = choice;
    filters->values[facet] = value;
    filters->changed = true;
}

static void offer(const Filters *filters, Picker *picker, const char *label, int64_t value) {
    picker_add(picker,
               (PickerItem){.label = label,
                            .id = value,
                            .current = str_is(str(filters->choices[filters->picking]), label)});
}

static void offer_names(const Filters *filters, Picker *picker, const char *const *names,
                        unsigned set) {
    for (unsigned i = 0; set >> i; i++)
        if (set & 1U << i)
            offer(filters, picker, names[i], 1U << i);
}

static unsigned possible_outcomes(const Filters *filters) {
    const int64_t guards = value_of(filters, FACET_GUARD);
    unsigned outcomes = 0;
    for (unsigned guard = 0; guard < GUARD_COUNT; guard++)
        if (!guards || guards & 1U << guard)
            outcomes |= guard_outcomes(guard);
    return outcomes;
}

static void fill_picker(void *context, Picker *picker, const char *query) {
    (void)query;
    const Filters *filters = context;
    offer(filters, picker, "any", 0);
    if (filters->picking == FACET_GUARD) {
        offer_names(filters, picker, guard_names, (1U << GUARD_COUNT) - 1);
    } else if (filters->picking == FACET_OUTCOME) {
        offer_names(filters, picker, outcome_names, possible_outcomes(filters));
    } else if (filters->picking == FACET_TIME) {
        for (size_t i = 0; i < COUNT(spans); i++)
            offer(filters, picker, spans[i].name, spans[i].length);
    } else {
        Strings models = {0};
        verdicts_models(filters->store, &models, NULL);
        for (size_t i = 0; i < models.count; i++)
            offer(filters, picker, models.items[i], 1);
        strings_free(&models);
    }
}

static void take_choice(void *context, const PickerItem *item) {
    Filters *filters = context;
    choose(filters, filters->picking, item->id ? xstrdup(item->label) : NULL, item->id);
}

static void choose_text(Filters *filters) {
    const Str typed = text_head(editor_text(&filters->search), TEXT_MAX_BYTES);
    char *text = typed.length ? str_copy(typed) : NULL;
    for (char *c = text; c && (c = strpbrk(c, "\r\n\t")) != NULL;)
        *c = ' ';
    choose(filters, FACET_TEXT, text, 0);
}

// A key that is not the editor's ends the typing.
static bool type_key(Filters *filters, const Key *key) {
    if (key->code == PRESS_ESCAPE) {
        filters->typing = false;
        editor_set(&filters->search, STR(""));
    } else if (key->code == PRESS_TAB || !editor_key(&filters->search, key)) {
        filters->typing = false;
        return key->code == PRESS_ENTER;
    }
    choose_text(filters);
    return true;
}

bool filters_key(Filters *filters, const Key *key) {
    if (filters->typing)
        return type_key(filters, key);
    for (unsigned facet = 0; facet < FACET_COUNT; facet++) {
        if (key->code != facets[facet].key || !is_in_force(filters, facet))
            continue;
        filters->picking = facet;
        filters->typing = facet == FACET_TEXT;
        if (!filters->typing)
            picker_open(filters->terminal, &(PickerSetup){.title = facets[facet].title,
                                                          .action = "show",
                                                          .empty = "Nothing by that name.",
                                                          .fill = fill_picker,
                                                          .chosen = take_choice,
                                                          .context = filters});
        return true;
    }
    return false;
}

static void add_facet(const Filters *filters, Facet facet, Line *line) {
    const char *choice = filters->choices[facet];
    line_addf(line, STYLE_ACCENT, "%c ", facets[facet].key);
    line_add(line, choice ? STYLE_BOLD | STYLE_UNDERLINE : STYLE_QUIET,
             str(choice ? choice : facets[facet].name));
    line_clip(line, CHOICE_COLUMNS);
}

void filters_draw(const Filters *filters, Canvas *canvas) {
    Canvas row = canvas_take_top(canvas, 1);
    size_t x = 0;
    for (unsigned facet = 0; facet < FACET_COUNT; facet++) {
        if (!is_in_force(filters, facet))
            continue;
        Line line = {0};
        add_facet(filters, facet, &line);
        if (x > 0 && x + line.width >= row.width) {
            row = canvas_take_top(canvas, 1);
            x = 0;
        }
        if (facet == FACET_TEXT && filters->typing)
            field_draw_line(&filters->search, canvas_part(row, x, 0, row.width, 1), "/ ", "");
        else
            canvas_put(row, x, 0, line_row(&line));
        x += line.width + 2;
        line_free(&line);
    }
}

VerdictFilter filters_current(const Filters *filters) {
    const int64_t span = value_of(filters, FACET_TIME);
    return (VerdictFilter){
        .guards = (unsigned)value_of(filters, FACET_GUARD),
        .outcomes = (unsigned)value_of(filters, FACET_OUTCOME),
        .model = choice_of(filters, FACET_MODEL),
        .since = span ? clock_wall_ms() - span : 0,
        .text = choice_of(filters, FACET_TEXT),
    };
}

bool filters_are_set(const Filters *filters) {
    for (unsigned facet = 0; facet < FACET_COUNT; facet++)
        if (choice_of(filters, facet))
            return true;
    return false;
}

void filters_clear(Filters *filters) {
    for (unsigned facet = 0; facet < FACET_COUNT; facet++)
        choose(filters, facet, NULL, 0);
    editor_free(&filters->search);
}
