#include "chat/turn/states.h"
#include "chat/attached/folders.h"

#include <assert.h>

#include "chat/calls/actions.h"
#include "chat/context/summary.h"
#include "chat/draft/drafting.h"
#include "chat/turn/exchange.h"
#include "chat/turn/input.h"
#include "chat/turn/loading.h"
#include "chat/turn/parts.h"
#include "chat/turn/schema_turn.h"
#include "chat/turn/withheld.h"
#include "engine/sampling.h"

static void end_turn(Turn *turn);

static const struct {
    void (*enter)(Turn *turn);
    bool if_cancelled; // it has something to put on record even then
} states[] = {
    [STATE_OPENING] = {input_open, true},
    [STATE_READING_PARTS] = {parts_read_next, false},
    [STATE_REQUESTING] = {exchange_request, false},
    [STATE_REPLIED] = {exchange_conclude, true},
    [STATE_GATING] = {actions_take_next, false},
    [STATE_ANSWERED] = {actions_follow_answer, false},
    [STATE_RECHECKING] = {withheld_recheck, false},
    [STATE_RECHECKED] = {withheld_conclude, false},
    [STATE_COMPACTING] = {summary_compact, false},
    [STATE_ENDING] = {end_turn, true},
};

// Every state may write to the log. A turn that is stopped meanwhile tries once more, and ends.
static bool log_delays(Turn *turn) {
    if (turn->cancelled || !store_must_wait(turn->engine->store))
        return false;
    loop_start_timer(turn->engine->loop, &turn->step, STORE_RETRY_MS, turn->enter_state, turn);
    turn_say(turn, EVENT_PROGRESS, "waiting for the log, which is locked");
    return true;
}

static void enter_state(void *context) {
    Turn *turn = context;
    if (turn->cancelled && !states[turn->state].if_cancelled)
        turn->state = STATE_ENDING;
    if (!log_delays(turn) && !input_delays(turn) && !drafting_delays_state(turn) &&
        !loading_delays(turn) && !folders_delay(turn))
        states[turn->state].enter(turn);
}

Turn *turn_new(Chat *chat, const TurnRequest *request) {
    assert(!chat->turn);
    Engine *engine = chat->engine;
    Turn *turn = chat->turn = xcalloc(1, sizeof *turn);
    *turn = (Turn){.chat = chat, .engine = engine, .enter_state = enter_state, .request = *request};
    turn->request.sampling = engine_sampling(engine, request->sampling);
    chat->sampling = request->sampling;
    chat->summary_has_failed = false;
    background_refresh(chat, request);

    turn->request.message = turn->request.own_words = (Str){0};
    turn_set_message(turn, request->message, request->own_words);

    const Model *model =
        request->model ? models_choose(&engine->models, request->model, NULL) : engine->model;
    turn->request.model = xstrdup(model ? model->name : request->model);
    turn->context = engine_context_size(engine, model);
    turn->loading = loading_new(turn, model, request);
    turn->folders = folders_new(request);
    turn->actions = actions_new();
    turn->drafting = drafting_new(turn);
    if (request->schema)
        schema_turn_begin(turn);
    return turn;
}

static void detach(Turn *turn) {
    loop_stop_timer(turn->engine->loop, &turn->step);
    loop_stop_timer(turn->engine->loop, &turn->stop);
    turn_close_reply(turn);
    summary_stop(turn->chat);
    loading_free(turn->loading);
    folders_free(turn->folders);
    parts_free(turn->parts);
    actions_free(turn->actions);
    drafting_free(turn->drafting);
    input_free(turn->input);
    turn->chat->turn = NULL;
}

static void free_detached(Turn *turn) {
    thoughts_free(&turn->thoughts);
    repair_free(turn->repair);
    free((char *)turn->request.message.data);
    free((char *)turn->request.own_words.data);
    free((char *)turn->request.model);
    free(turn->earlier);
    free(turn->continued);
    own_words_free(&turn->own_words);
    error_clear(&turn->error);
    free(turn);
}

static void put_on_record(Turn *turn) {
    actions_abandon(turn);
    schema_turn_abandon(turn);
}

// The listener may free the chat or start another turn, so this one lets go of the chat first.
static void end_turn(Turn *turn) {
    put_on_record(turn);
    if (drafting_delays_end(turn))
        return;
    if (turn->end.status == TURN_DONE && (turn->error.message || turn->cancelled))
        turn->end.status = turn->error.message ? TURN_FAILED : TURN_CANCELLED;
    turn->end.error = turn->end.status == TURN_CANCELLED ? "stopped" : turn->error.message;

    // The request has loaded the model, so the server can now tell its context.
    const Model *model = turn->engine->model;
    if (turn->engine->frontend == FRONTEND_CHAT && model && model->loaded == CLAIM_NO)
        engine_connect(turn->engine);

    char *sources = folders_sources(turn);
    turn->end.sources = sources;
    detach(turn);
    turn_emit(turn, (Event){.kind = EVENT_END, .end = &turn->end});
    free(sources);
    free_detached(turn);
}

void turn_abandon(Turn *turn) {
    turn->chat->listener = NULL;
    turn->cancelled = true;
    if (turn->state == STATE_OPENING)
        input_open(turn);
    else if (turn->state == STATE_REQUESTING || turn->state == STATE_REPLIED)
        exchange_abandon(turn);
    put_on_record(turn);
    detach(turn);
    free_detached(turn);
}
