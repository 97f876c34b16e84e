// Turns that only deal with files.
#include "chat/draft/drafting.h"
#include "chat/turn/states.h"

static void start_errand(Chat *chat, Errand errand, RowId message) {
    Turn *turn = turn_new(chat, &(TurnRequest){0});
    drafting_plan(turn->drafting, errand, message);
    turn_goto(turn, STATE_ENDING);
}

bool chat_open_review(Chat *chat, Error *error) {
    if (chat_draft_size(chat) == 0)
        return FAIL(error, "the draft holds no change");
    start_errand(chat, ERRAND_REVIEW, 0);
    return true;
}

void chat_undo(Chat *chat) {
    start_errand(chat, ERRAND_UNDO, 0);
}

void chat_undo_since(Chat *chat, RowId message) {
    start_errand(chat, ERRAND_UNDO, message);
}
