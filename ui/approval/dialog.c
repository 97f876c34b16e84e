#include "ui/approval/dialog.h"

#include "base/clock.h"
#include "ui/approval/question.h"
#include "ui/widget/field.h"

enum {
    ARMING_MS = 350,
    WORD_PAUSE_MS = 1500, // a letter that follows another sooner than this is part of a word
    LEAST_WIDTH = 20,     // of the body; in less, a call cannot be read, and so cannot be allowed
    LEAST_HEIGHT = 2,
};

typedef enum {
    CHOICE_DENY,
    CHOICE_ALLOW,
    CHOICE_GRANT,
    CHOICE_TRUST,
    CHOICE_REASON,
    CHOICE_COUNT
} Choice;

static const struct {
    char letter;
    const char *label;
    Style style;
    Answer answer;
} choices[CHOICE_COUNT] = {
    [CHOICE_DENY] = {0, "Deny", STYLE_ACCENT, ANSWER_DENY},
    [CHOICE_ALLOW] = {'y', "Allow once", STYLE_WARNING, ANSWER_ALLOW},
    [CHOICE_GRANT] = {'a', "Trust for this conversation", STYLE_WARNING, ANSWER_GRANT},
    [CHOICE_TRUST] = {'t', "Trust for good", STYLE_WARNING, ANSWER_TRUST},
    [CHOICE_REASON] = {'r', "Deny with a reason", STYLE_ACCENT, ANSWER_DENY},
};

struct Dialog {
    Terminal *terminal;
    const Question *question;
    Lines body;
    size_t width, top, page;
    Timer arming;
    bool called_for, armed, legible;
    Choice choice;
    int64_t word_lasts_until;
    bool asks_reason;
    Editor reason;
};

Dialog *dialog_new(Terminal *terminal, const Question *question, bool called_for) {
    Dialog *dialog = xcalloc(1, sizeof *dialog);
    *dialog = (Dialog){.terminal = terminal, .question = question, .called_for = called_for};
    return dialog;
}

void dialog_free(Dialog *dialog) {
    if (!dialog)
        return;
    loop_stop_timer(terminal_loop(dialog->terminal), &dialog->arming);
    lines_free(&dialog->body);
    editor_free(&dialog->reason);
    free(dialog);
}

bool dialog_is_armed(const Dialog *dialog) {
    return dialog->armed;
}

bool dialog_overflows(const Dialog *dialog) {
    return lines_count(&dialog->body) > dialog->page;
}

static bool offers(const Dialog *dialog, Choice choice) {
    const Offer offer = dialog->question->offer;
    if (choice == CHOICE_TRUST)
        return offer == OFFER_LASTING_TRUST;
    return choice != CHOICE_GRANT || offer != OFFER_NOTHING;
}

static void add_choice(const Dialog *dialog, Line *line, Choice choice) {
    const bool selected = choice == dialog->choice;
    const Style style = selected ? choices[choice].style | STYLE_REVERSE : STYLE_PLAIN;
    if (selected)
        line_add(line, style, STR("▸ "));
    else
        line_addf(line, STYLE_ACCENT | STYLE_BOLD, "%c ",
                  choice == CHOICE_DENY ? 'n' : choices[choice].letter);
    const char *label = choices[choice].label;
    if (choice == CHOICE_GRANT && dialog->question->offer == OFFER_TOOL)
        label = "Allow for this conversation";
    if (choice == CHOICE_GRANT && dialog->question->offer == OFFER_UNTIL_STOPPED)
        label = "Allow until serve stops";
    line_addf(line, style, "%s ", label);
}

static Lines layout_choices(const Dialog *dialog) {
    const Str gap = STR("   ");
    Line all = {0};
    Line one = {0};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (!offers(dialog, choice))
            continue;
        line_clear(&one);
        add_choice(dialog, &one, choice);
        if (all.width > 0)
            line_add(&all, STYLE_PLAIN,
                     all.width + gap.length + one.width > dialog->width ? STR("\n") : gap);
        line_add_row(&all, line_row(&one), 0);
    }
    Lines lines = {0};
    lines_wrap(&lines, line_row(&all), (Wrap){.width = dialog->width, .verbatim = true});
    line_free(&one);
    line_free(&all);
    return lines;
}

static void fit(Dialog *dialog, size_t outer_width) {
    const size_t width = size_max(outer_width, BOX_COLUMNS + 1) - BOX_COLUMNS;
    if (dialog->width == width)
        return;
    dialog->width = width;
    lines_truncate(&dialog->body, 0);
    question_layout(dialog->question, &dialog->body, width);
}

size_t dialog_height(Dialog *dialog, size_t width) {
    fit(dialog, width);
    Lines footer = layout_choices(dialog);
    const size_t height = BOX_ROWS + lines_count(&dialog->body) + 1 + lines_count(&footer);
    lines_free(&footer);
    return height;
}

static void arm(void *context) {
    Dialog *dialog = context;
    dialog->armed = true;
    terminal_redraw(dialog->terminal);
}

static const char *hint(const Dialog *dialog) {
    if (dialog->asks_reason)
        return "Enter sends · Esc goes back";
    if (choices[dialog->choice].answer != ANSWER_DENY)
        return "Enter confirms · Esc denies";
    return dialog->word_lasts_until ? "Pause, then one letter" : "";
}

static Canvas draw_frame(const Dialog *dialog, Canvas canvas) {
    const Risk risk = dialog->question->decision->risk;
    const Style style = risk == RISK_HIGH ? STYLE_DANGER : STYLE_ACCENT;
    Line title = {0};
    Line corner = {0};
    Line keys = {0};
    line_addf(&title, STYLE_BOLD, "Allow %s?", dialog->question->name);
    line_addf(&corner, style | STYLE_BOLD, "%s risk", risk_name(risk));
    line_add(&keys, STYLE_QUIET, str(hint(dialog)));
    const Canvas inside = canvas_box(
        canvas, (Box){style, line_row(&title), line_row(&corner), line_row(&keys), (Row){0}});
    line_free(&title);
    line_free(&corner);
    line_free(&keys);
    return inside;
}

// The last row is blank, or says what is out of view.
static void draw_body(Dialog *dialog, Canvas canvas) {
    const Canvas last_row = canvas_take_bottom(&canvas, 1);
    const size_t hidden =
        lines_count(&dialog->body) - size_min(lines_count(&dialog->body), canvas.height);
    dialog->page = canvas.height;
    dialog->top = size_min(dialog->top, hidden);
    dialog->legible = canvas.width >= LEAST_WIDTH && (hidden == 0 || canvas.height >= LEAST_HEIGHT);
    canvas_put_lines(canvas, &dialog->body, dialog->top);

    Line more = {0};
    if (!dialog->legible)
        line_add(&more, STYLE_WARNING, STR("Enlarge to allow"));
    else if (dialog->top < hidden)
        line_addf(&more, STYLE_WARNING, "↓ %zu more (Down, PgDn)", hidden - dialog->top);
    else if (hidden > 0)
        line_addf(&more, STYLE_QUIET, "↑ %zu more", hidden);
    canvas_put(last_row, 0, 0, line_row(&more));
    line_free(&more);
}

void dialog_draw(Dialog *dialog, Canvas canvas) {
    fit(dialog, canvas.width);
    dialog->armed |= dialog->called_for;
    if (!dialog->armed && !dialog->arming.callback)
        loop_start_timer(terminal_loop(dialog->terminal), &dialog->arming, ARMING_MS, arm, dialog);

    Canvas inside = draw_frame(dialog, canvas);
    Lines lines = layout_choices(dialog);
    const Canvas footer =
        canvas_take_bottom(&inside, size_min(lines_count(&lines), size_max(inside.height, 2) - 1));
    draw_body(dialog, inside);
    if (dialog->asks_reason)
        field_draw_line(&dialog->reason, footer, "Deny, because: ", "");
    else if (dialog->armed)
        canvas_put_lines(footer, &lines, 0);
    lines_free(&lines);
}

static bool reason_key(Dialog *dialog, const Key *key, DialogResult *result) {
    if (key->code == PRESS_ESCAPE) {
        dialog->asks_reason = false;
        dialog->choice = CHOICE_DENY;
    } else if (key->code != PRESS_ENTER) {
        editor_key(&dialog->reason, key);
    } else if (dialog->reason.text.length > 0) {
        result->reason = buffer_text(&dialog->reason.text);
    }
    return key->code == PRESS_ENTER;
}

// A letter chooses only on its own, so that "okay" and Enter allows nothing.
static void choose_by_letter(Dialog *dialog, const Key *key) {
    const int64_t now = clock_steady_ms();
    const bool in_word = now < dialog->word_lasts_until;
    dialog->word_lasts_until = key->text.length > 0 ? now + WORD_PAUSE_MS : 0;
    dialog->choice = CHOICE_DENY;
    for (Choice choice = CHOICE_ALLOW; choice < CHOICE_COUNT && !in_word; choice++)
        if (offers(dialog, choice) && (key->code | ' ') == choices[choice].letter &&
            key->text.length > 0)
            dialog->choice = choice;
    dialog->asks_reason = dialog->choice == CHOICE_REASON;
}

static void step_choice(Dialog *dialog, long step) {
    do
        dialog->choice = (Choice)key_move(dialog->choice, step, CHOICE_COUNT - 1);
    while (!offers(dialog, dialog->choice));
}

bool dialog_key(Dialog *dialog, const Key *key, DialogResult *result) {
    *result = (DialogResult){ANSWER_DENY, NULL};
    const long scroll = key_scroll(key, dialog->page);
    if (scroll != 0) {
        dialog->top = key_move(dialog->top, scroll, lines_count(&dialog->body));
        return false;
    }
    if (dialog->asks_reason)
        return reason_key(dialog, key, result);
    switch (key->code) {
    case PRESS_HOME:
    case PRESS_END:
        dialog->top = key->code == PRESS_END ? lines_count(&dialog->body) : 0;
        return false;
    case PRESS_ESCAPE:
    case 'n':
    case 'N':
        return true;
    case PRESS_ENTER:
        result->answer = choices[dialog->choice].answer;
        dialog->asks_reason = dialog->choice == CHOICE_REASON;
        return !dialog->asks_reason && (dialog->legible || result->answer == ANSWER_DENY);
    case PRESS_LEFT:
    case PRESS_RIGHT:
        step_choice(dialog, key->code == PRESS_LEFT ? -1 : 1);
        return false;
    default:
        choose_by_letter(dialog, key);
        return false;
    }
}
