#include "chat/turn/budget.h"

#include "base/tokens.h"
#include "chat/calls/offer.h"
#include "chat/context/character.h"

enum {
    REPLY_TOKENS = 2048,      // kept for the reply, or a quarter of a small context
    LEAST_REPLY_TOKENS = 256, // a message that leaves less is too long
    LEAST_RESULT_TOKENS = 200,
    MOST_RESULT_TOKENS = 32000,
    UNKNOWN_CONTEXT_TOKENS = 4000000, // a request is in memory several times over
    CALIBRATING_TOKENS = 200,         // in a shorter request the template's own tokens mislead
};

// Turns are dropped down to this share, so that the next few requests reuse the server's cache.
static const double refill_share = 0.6;
// The same for a turn's own results, which the model still needs.
static const double round_refill_share = 0.8;

size_t budget_real_tokens(const Engine *engine, size_t estimate) {
    return (size_t)((double)estimate * engine->quirks.token_scale);
}

static size_t room_in(const Chat *chat, const TurnRequest *request, size_t context, size_t reply) {
    if (!context)
        return UNKNOWN_CONTEXT_TOKENS;
    const size_t real = context - size_min(reply, context / 2);
    const size_t room = (size_t)((double)real / chat->engine->quirks.token_scale);
    return room - size_min(offer_tokens(chat, request) + character_note_tokens(chat), room);
}

static size_t room_beside(const Turn *turn, size_t reply) {
    const size_t room = room_in(turn->chat, &turn->request, turn->context, reply);
    const size_t fixed = turn->thoughts.tokens +
                         (turn->repair ? tokens_estimate(str(turn->repair->instruction)) : 0);
    return room - size_min(fixed, room);
}

static size_t reply_tokens(const TurnRequest *request, size_t context) {
    const size_t asked = request->sampling.max_tokens;
    return asked ? asked : size_min(REPLY_TOKENS, context / 4);
}

size_t budget_between_turns(const Chat *chat, const TurnRequest *next) {
    const size_t context = engine_context_size(chat->engine, chat->engine->model);
    return room_in(chat, next, context, reply_tokens(next, context));
}

size_t budget_for_last_turns(const Turn *turn) {
    const size_t reply = reply_tokens(&turn->request, turn->context);
    return room_beside(turn, turn->request.sampling.max_tokens ? reply : reply / 2);
}

size_t budget_for_history(const Turn *turn) {
    return room_beside(turn, reply_tokens(&turn->request, turn->context));
}

size_t budget_for_message(const Turn *turn) {
    return room_beside(turn, size_min(LEAST_REPLY_TOKENS, turn->context / 8));
}

// Where the results begin that the model has yet to read.
static size_t first_unread(const History *history) {
    size_t unread = history->entries.count;
    while (unread > 0 && history->entries.items[unread - 1].role == ROLE_TOOL)
        unread--;
    return unread;
}

static bool tell_losses(const Turn *turn, size_t turns, size_t results) {
    if (turns)
        turn_say(turn, EVENT_NOTICE, "the context is full: the model no longer sees %zu old turn%s",
                 turns, turns == 1 ? "" : "s");
    else if (results)
        turn_say(turn, EVENT_NOTICE,
                 "the context is full: the model now sees only the start of %zu tool result%s",
                 results, results == 1 ? "" : "s");
    return turns || results;
}

// What matters least goes first. The turn before this one is what a follow-up is about, so it stays
// unless the history is over `most`.
static bool shed(Turn *turn, size_t room, size_t most) {
    History *history = &turn->chat->history;
    const size_t refill = (size_t)((double)room * refill_share);
    const size_t opening = history_last_turn(history, history->entries.count);
    size_t results = history_shorten_results(history, opening, refill);
    size_t turns = history_drop_turns(history, history_last_turn(history, opening), refill);
    turns += history_drop_turns(history, opening, most);
    if (history->tokens > room)
        results += history_shorten_results(history, first_unread(history),
                                           (size_t)((double)room * round_refill_share));
    return tell_losses(turn, turns, results);
}

void budget_fit(Turn *turn) {
    Chat *chat = turn->chat;
    if (turn->context > chat->fitted_context)
        history_rewind(&chat->history);
    chat->fitted_context = turn->context;
    const size_t room = budget_for_history(turn);
    if (chat->history.tokens > room)
        shed(turn, room, budget_for_last_turns(turn));
}

size_t budget_for_result(const Turn *turn, size_t waiting) {
    const History *history = &turn->chat->history;
    const size_t opening = history_last_turn(history, history->entries.count);
    const size_t room = budget_for_history(turn);
    // Earlier results keep what they have, up to a third. Of the rest, some stays free for the
    // calls.
    const size_t left = room - size_min(history->entries.items[opening].tokens, room);
    size_t earlier = 0;
    for (size_t i = opening + 1; i < first_unread(history); i++)
        earlier += history->entries.items[i].tokens;
    const size_t share = (left - size_min(earlier, left / 3)) / 8 * 7 / waiting;
    return size_min(size_max(share, LEAST_RESULT_TOKENS), MOST_RESULT_TOKENS);
}

// A ratio far from 1 is a server that counts something else, such as only what was not cached.
void budget_calibrate(Turn *turn, size_t prompt_tokens) {
    const double ratio = (double)prompt_tokens / (double)size_max(turn->estimate, 1);
    if (!history_has_images(&turn->chat->history) && turn->estimate >= CALIBRATING_TOKENS &&
        ratio > 0.5 && ratio < 3)
        turn->engine->quirks.token_scale = ratio < 0.9 ? 0.9 : ratio;
}

void budget_learn_context(Turn *turn, size_t context) {
    if (context && context != turn->context)
        turn->context = turn->chat->fitted_context = turn->engine->quirks.context = context;
}

bool budget_tighten(Turn *turn) {
    History *history = &turn->chat->history;
    const size_t room = budget_for_history(turn);
    const size_t half = size_min(history->tokens, room) / 2;
    if (shed(turn, half, half))
        return true;
    const size_t less = size_min(history->tokens / 3 * 2, room);
    return tell_losses(turn, 0, history_shorten_results(history, history->entries.count, less));
}
