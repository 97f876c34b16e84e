#include "ui/chat/review.h"

#include "base/clock.h"
#include "ui/chat/input/composer.h"

// So much of the conversation stays in view above it, on a screen that has room for that.
enum { TRANSCRIPT_ROWS = 3, LEAST_ROWS_TO_SHARE = 20 };

bool review_draw(ChatScreen *screen, Canvas *canvas) {
    LiveTurn *turn = &screen->turn;
    if (turn->review && !turn->review_view && composer_is_empty(screen) &&
        terminal_is_top(screen->terminal, screen))
        turn->review_view = review_view_new(screen->terminal, turn->review, false);
    if (!turn->review_view)
        return false;
    const size_t most =
        canvas->height - (canvas->height >= LEAST_ROWS_TO_SHARE ? TRANSCRIPT_ROWS : 0);
    const size_t height = review_view_height(turn->review_view, canvas->width, most);
    review_view_draw(turn->review_view, canvas_take_bottom(canvas, height));
    return true;
}

static void hide(LiveTurn *turn) {
    review_view_free(turn->review_view);
    turn->review_view = NULL;
}

void review_close(ChatScreen *screen) {
    hide(&screen->turn);
    screen->turn.review = NULL;
}

static void answer(ChatScreen *screen, ReviewAnswer given) {
    review_close(screen);
    if (given == REVIEW_LATER)
        chat_screen_tell(screen, "The changes stay in the draft; /diff opens it again.");
    else if (!screen->turn.progress)
        screen->turn.progress = xstrdup(given == REVIEW_APPLY ? "applying" : "discarding");
    chat_answer_review(screen->session.chat, given);
    screen->turn.waiting_since = clock_steady_ms();
    screen->transcript.scrolled = false;
    chat_screen_tick(screen);
}

bool review_key(ChatScreen *screen, const Key *key) {
    LiveTurn *turn = &screen->turn;
    ReviewView *view = turn->review_view;
    if (view && review_view_is_armed(view) && key->code != CONTROL('C')) {
        const bool is_arrow = key->code == PRESS_UP || key->code == PRESS_DOWN;
        const long rows = key_scroll(key, screen->transcript.height);
        ReviewAnswer given = REVIEW_LATER;
        if (rows != 0 && !is_arrow && !review_view_overflows(view))
            transcript_scroll(&screen->transcript, rows);
        else if (review_view_key(view, key, &given))
            answer(screen, given);
        return true;
    }
    // Any other key was on its way before the review could be seen, so the review steps back.
    if (key->code != PRESS_ENTER)
        hide(turn);
    if (key->code == PRESS_TAB)
        turn->review_view = review_view_new(screen->terminal, turn->review, true);
    return key->code == PRESS_TAB;
}
