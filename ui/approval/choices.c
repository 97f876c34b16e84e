#include "ui/approval/choices.h"

#include "base/clock.h"

enum {
    ARMING_MS = 350,
    WORD_PAUSE_MS = 1500, // a letter that follows another sooner than this is part of a word
};

void choices_add(Choices *choices, Choice choice) {
    LIST_PUSH(choices->all, choice);
}

void choices_free(Choices *choices) {
    loop_stop_timer(terminal_loop(choices->terminal), &choices->arming);
    free(choices->all.items);
}

static void arm(void *context) {
    Choices *choices = context;
    choices->armed = true;
    terminal_redraw(choices->terminal);
}

void choices_arm(Choices *choices) {
    choices->armed |= choices->called_for;
    if (!choices->armed && !choices->arming.callback)
        loop_start_timer(terminal_loop(choices->terminal), &choices->arming, ARMING_MS, arm,
                         choices);
}

static void add_choice(Line *line, const Choice *choice, bool is_chosen) {
    const Style style = is_chosen ? choice->style | STYLE_REVERSE : STYLE_PLAIN;
    if (is_chosen)
        line_add(line, style, STR("▸ "));
    else
        line_addf(line, STYLE_ACCENT | STYLE_BOLD, "%c ", choice->letter);
    line_addf(line, style, "%s ", choice->label);
}

Lines choices_layout(const Choices *choices, size_t width) {
    const Str gap = STR("   ");
    Line all = {0};
    Line one = {0};
    for (size_t i = 0; i < choices->all.count; i++) {
        line_clear(&one);
        add_choice(&one, &choices->all.items[i], i == choices->chosen);
        if (all.width > 0)
            line_add(&all, STYLE_PLAIN,
                     all.width + gap.length + one.width > width ? STR("\n") : gap);
        line_add_row(&all, line_row(&one), 0);
    }
    Lines lines = {0};
    lines_wrap(&lines, line_row(&all), (Wrap){.width = width, .verbatim = true});
    line_free(&one);
    line_free(&all);
    return lines;
}

int choices_value(const Choices *choices) {
    return choices->all.items[choices->chosen].value;
}

bool choices_is_in_word(const Choices *choices) {
    return clock_steady_ms() < choices->word_lasts_until;
}

// A letter chooses only on its own, so that "okay" and Enter allows nothing.
void choices_key(Choices *choices, const Key *key) {
    if (key->code == PRESS_LEFT || key->code == PRESS_RIGHT) {
        choices->chosen =
            key_move(choices->chosen, key->code == PRESS_LEFT ? -1 : 1, choices->all.count - 1);
        return;
    }
    const bool is_alone = key->text.length > 0 && !choices_is_in_word(choices);
    choices->word_lasts_until = key->text.length > 0 ? clock_steady_ms() + WORD_PAUSE_MS : 0;
    choices->chosen = 0;
    for (size_t i = 0; i < choices->all.count && is_alone; i++)
        if ((key->code | ' ') == choices->all.items[i].letter)
            choices->chosen = i;
}
