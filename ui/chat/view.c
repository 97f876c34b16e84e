#include "ui/chat/view.h"

#include "ui/chat/commands/slash.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/composer_view.h"
#include "ui/chat/input/outbox.h"
#include "ui/chat/input/shell.h"
#include "ui/chat/live_turn.h"
#include "ui/chat/review.h"
#include "ui/chat/status.h"

enum { LEAST_HEIGHT_WITH_STATUS = 4 };

// A question waits while the user is writing, or is in another view.
static void open_dialog_if_free(ChatScreen *screen) {
    LiveTurn *turn = &screen->turn;
    if (turn->question && !turn->dialog && composer_is_empty(screen) &&
        terminal_is_top(screen->terminal, screen))
        turn->dialog = dialog_new(screen->terminal, turn->question, false);
}

static void draw_transcript(ChatScreen *screen, Canvas canvas) {
    const size_t held = screen->transcript.scrolled ? 0 : screen->turn.held;
    const size_t held_rows = status_held_height(held, canvas.width);
    const Canvas kept_blank = canvas_take_bottom(&canvas, held_rows + (canvas.height > 4));
    Canvas below = transcript_draw(&screen->transcript, canvas);
    below.height += kept_blank.height;
    canvas_take_top(&below, screen->turn.reply ? 0 : 1);
    status_draw_held(held, below);
}

static void draw(void *self, Canvas canvas) {
    ChatScreen *screen = self;
    open_dialog_if_free(screen);
    if (canvas.height >= LEAST_HEIGHT_WITH_STATUS)
        status_draw(screen, canvas_take_bottom(&canvas, 1));
    Dialog *dialog = screen->turn.dialog;
    if (dialog) {
        dialog_draw(dialog, canvas_take_bottom(&canvas, dialog_height(dialog, canvas.width)));
    } else if (!review_draw(screen, &canvas)) {
        composer_draw(screen, &canvas);
        outbox_draw_queue(&screen->outbox, &canvas);
    }
    draw_transcript(screen, canvas);
}

static bool question_key(ChatScreen *screen, const Key *key) {
    LiveTurn *turn = &screen->turn;
    if (turn->dialog && dialog_is_armed(turn->dialog) && key->code != CONTROL('C')) {
        const long rows = key_scroll(key, screen->transcript.height);
        DialogResult result;
        if (rows != 0 && !dialog_overflows(turn->dialog))
            transcript_scroll(&screen->transcript, rows);
        else if (dialog_key(turn->dialog, key, &result))
            live_turn_answer(screen, result);
        return true;
    }
    if (key->code == PRESS_TAB) {
        dialog_free(turn->dialog);
        turn->dialog = dialog_new(screen->terminal, turn->question, true);
        return true;
    }
    // The key was on its way before the dialog could be seen, so the dialog steps back.
    if (key->code != PRESS_ENTER) {
        dialog_free(turn->dialog);
        turn->dialog = NULL;
    }
    return false;
}

static bool scroll_key(ChatScreen *screen, const Key *key) {
    Transcript *transcript = &screen->transcript;
    const bool is_reading = composer_is_empty(screen);
    const bool is_arrow = key->code == PRESS_UP || key->code == PRESS_DOWN;
    const Key unshifted = {.code = key->code & ~WITH_SHIFT};
    const long rows = key_scroll(&unshifted, transcript->height);
    if (rows != 0 && (!is_arrow || (is_reading && transcript->scrolled)))
        transcript_scroll(transcript, rows);
    else if (key->code == (WITH_CONTROL | PRESS_HOME) || (key->code == PRESS_HOME && is_reading))
        transcript_scroll_to(transcript, 0);
    else if ((key->code & ~WITH_CONTROL) == PRESS_END && transcript->scrolled)
        transcript->scrolled = false;
    else
        return false;
    return true;
}

// Takes back one thing: the reply under way, the queue, an edit, or the scrolling.
static void step_back(ChatScreen *screen) {
    if (chat_is_busy(screen->session.chat)) {
        live_turn_cancel(screen);
    } else if (shell_stop(screen) || composer_recall_queue(screen)) {
        return;
    } else if (screen->outbox.editing) {
        screen->outbox.editing = EDITING_NOTHING;
        composer_set(screen, STR(""));
    } else {
        screen->transcript.scrolled = false;
    }
}

static void interrupt(ChatScreen *screen) {
    if (chat_is_busy(screen->session.chat))
        live_turn_cancel(screen);
    else if (screen->shell.job)
        shell_stop(screen);
    else if (composer_is_empty(screen))
        terminal_quit(screen->terminal);
    else
        composer_set(screen, STR(""));
}

static void press(void *self, const Key *key) {
    ChatScreen *screen = self;
    if ((screen->turn.question && question_key(screen, key)) ||
        (screen->turn.review && review_key(screen, key)) || scroll_key(screen, key))
        return;
    if (key->code == CONTROL('D') && composer_is_empty(screen))
        terminal_quit(screen->terminal);
    else if (key->code == CONTROL('C'))
        interrupt(screen);
    else if (key->code == CONTROL('T'))
        screen->transcript.unfolded = !screen->transcript.unfolded;
    else if (slash_key(screen, key) || composer_key(screen, key))
        return;
    else if (key->code == PRESS_ESCAPE)
        step_back(screen);
}

const ViewKind chat_view = {.draw = draw, .key = press};
