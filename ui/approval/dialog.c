#include "ui/approval/dialog.h"

#include "ui/approval/choices.h"
#include "ui/approval/question.h"
#include "ui/widget/field.h"

enum {
    LEAST_WIDTH = 20, // of the body; in less, a call cannot be read, and so cannot be allowed
    LEAST_HEIGHT = 2,
};

// A choice's value is an Answer, or this.
enum { CHOICE_REASON = -1 };

struct Dialog {
    const Question *question;
    Lines body;
    size_t width, top, page;
    bool legible;
    Choices choices;
    bool asks_reason;
    Editor reason;
};

static const char *grant_label(Offer offer) {
    if (offer == OFFER_TOOL)
        return "Allow for this conversation";
    return offer == OFFER_UNTIL_STOPPED ? "Allow until serve stops" : "Trust for this conversation";
}

Dialog *dialog_new(Terminal *terminal, const Question *question, bool called_for) {
    Dialog *dialog = xcalloc(1, sizeof *dialog);
    *dialog =
        (Dialog){.question = question, .choices = {.terminal = terminal, .called_for = called_for}};
    Choices *choices = &dialog->choices;
    choices_add(choices, (Choice){'n', "Deny", STYLE_ACCENT, ANSWER_DENY});
    choices_add(choices, (Choice){'y', "Allow once", STYLE_WARNING, ANSWER_ALLOW});
    if (question->offer != OFFER_NOTHING)
        choices_add(choices,
                    (Choice){'a', grant_label(question->offer), STYLE_WARNING, ANSWER_GRANT});
    if (question->offer == OFFER_LASTING_TRUST)
        choices_add(choices, (Choice){'t', "Trust for good", STYLE_WARNING, ANSWER_TRUST});
    choices_add(choices, (Choice){'r', "Deny with a reason", STYLE_ACCENT, CHOICE_REASON});
    return dialog;
}

void dialog_free(Dialog *dialog) {
    if (!dialog)
        return;
    choices_free(&dialog->choices);
    lines_free(&dialog->body);
    editor_free(&dialog->reason);
    free(dialog);
}

bool dialog_is_armed(const Dialog *dialog) {
    return dialog->choices.armed;
}

bool dialog_overflows(const Dialog *dialog) {
    return lines_count(&dialog->body) > dialog->page;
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
    Lines footer = choices_layout(&dialog->choices, dialog->width);
    const size_t height = BOX_ROWS + lines_count(&dialog->body) + 1 + lines_count(&footer);
    lines_free(&footer);
    return height;
}

static Answer chosen_answer(const Dialog *dialog) {
    const int value = choices_value(&dialog->choices);
    return value == CHOICE_REASON ? ANSWER_DENY : (Answer)value;
}

static const char *hint(const Dialog *dialog) {
    if (dialog->asks_reason)
        return "Enter sends · Esc goes back";
    if (chosen_answer(dialog) != ANSWER_DENY)
        return "Enter confirms · Esc denies";
    return dialog->choices.word_lasts_until ? "Pause, then one letter" : "";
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
    choices_arm(&dialog->choices);

    Canvas inside = draw_frame(dialog, canvas);
    Lines lines = choices_layout(&dialog->choices, dialog->width);
    const Canvas footer =
        canvas_take_bottom(&inside, size_min(lines_count(&lines), size_max(inside.height, 2) - 1));
    draw_body(dialog, inside);
    if (dialog->asks_reason)
        field_draw_line(&dialog->reason, footer, "Deny, because: ", "");
    else if (dialog->choices.armed)
        canvas_put_lines(footer, &lines, 0);
    lines_free(&lines);
}

static bool reason_key(Dialog *dialog, const Key *key, DialogResult *result) {
    if (key->code == PRESS_ESCAPE) {
        dialog->asks_reason = false;
        dialog->choices.chosen = 0;
    } else if (key->code != PRESS_ENTER) {
        editor_key(&dialog->reason, key);
    } else if (dialog->reason.text.length > 0) {
        result->reason = buffer_text(&dialog->reason.text);
    }
    return key->code == PRESS_ENTER;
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
        result->answer = chosen_answer(dialog);
        dialog->asks_reason = choices_value(&dialog->choices) == CHOICE_REASON;
        return !dialog->asks_reason && (dialog->legible || result->answer == ANSWER_DENY);
    default:
        choices_key(&dialog->choices, key);
        dialog->asks_reason = key->text.length && choices_value(&dialog->choices) == CHOICE_REASON;
        return false;
    }
}
