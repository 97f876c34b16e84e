#include "chat/turn/turn.h"

#include <assert.h>

#include "chat/turn/actions.h"
#include "chat/turn/exchange.h"
#include "chat/turn/input.h"
#include "chat/turn/parts.h"
#include "chat/turn/repair.h"
#include "chat/turn/withheld.h"

static void end_turn(Turn *turn);

static const struct {
    void (*enter)(Turn *turn);
    bool if_cancelled; // it has something to put on record even then
} states[] = {
    [STATE_OPENING] = {input_open, true},
    [STATE_READING_PARTS] = {parts_read_next, false},
    [STATE_REQUESTING] = {exchange_request, false},
    [STATE_REPLIED] = {exchange_conclude, true},
    [STATE_CHECKING_VALUE] = {repair_check_value, true},
    [STATE_GATING] = {actions_take_next, false},
    [STATE_ANSWERED] = {actions_follow_answer, false},
    [STATE_RECHECKING] = {withheld_recheck, false},
    [STATE_RECHECKED] = {withheld_conclude, false},
    [STATE_ENDING] = {end_turn, true},
};

static void step(void *context) {
    Turn *turn = context;
    if (turn->cancelled && !states[turn->state].if_cancelled)
        turn->state = STATE_ENDING;
    states[turn->state].enter(turn);
}

void turn_goto(Turn *turn, TurnState state) {
    turn->state = turn->error.message ? STATE_ENDING : state;
    loop_start_timer(turn->engine->loop, &turn->step, 0, step, turn);
}

void turn_fail(Turn *turn, const char *format, ...) {
    if (!turn->error.message) {
        va_list values;
        va_start(values, format);
        turn->error.message = xvformat(format, values);
        va_end(values);
    }
    turn_goto(turn, STATE_ENDING);
}

// A reply winds down through the leak guard. Whatever else is being waited for ends with the turn.
static void stop(void *context) {
    Turn *turn = context;
    if (turn->reply && !pipeline_result(turn->reply)->answer_leak)
        pipeline_cancel(turn->reply);
    else if (!turn->step.callback)
        turn_goto(turn, STATE_ENDING);
}

void turn_cancel(Turn *turn) {
    turn->cancelled = true;
    loop_start_timer(turn->engine->loop, &turn->stop, 0, stop, turn);
}

static Str redacted_copy(const Engine *engine, Str text) {
    Buffer copy = buffer_make(BUFFER_DERIVED);
    engine_redact(engine, text, &copy);
    const size_t length = copy.length;
    return (Str){buffer_take(&copy), length};
}

Turn *turn_new(Chat *chat, const TurnRequest *request) {
    assert(!chat->turn);
    Engine *engine = chat->engine;
    Turn *turn = chat->turn = xcalloc(1, sizeof *turn);
    *turn = (Turn){.chat = chat, .engine = engine, .request = *request};

    turn->request.message = redacted_copy(engine, request->message);
    turn->request.own_words =
        redacted_copy(engine, request->own_words.length ? request->own_words : request->message);

    const Model *model =
        request->model ? models_choose(&engine->models, request->model, NULL) : engine->model;
    turn->request.model = xstrdup(model ? model->name : request->model);
    turn->context = engine_context_size(engine, model);
    turn->actions = actions_new();
    turn->repair = request->schema ? repair_new(turn) : NULL;
    return turn;
}

static void detach(Turn *turn) {
    loop_stop_timer(turn->engine->loop, &turn->step);
    loop_stop_timer(turn->engine->loop, &turn->stop);
    pipeline_free(turn->reply);
    parts_free(turn->parts);
    actions_free(turn->actions);
    input_free(turn->input);
    turn->chat->turn = NULL;
}

static void free_detached(Turn *turn) {
    repair_free(turn->repair);
    free((char *)turn->request.message.data);
    free((char *)turn->request.own_words.data);
    free((char *)turn->request.model);
    free(turn->earlier);
    error_clear(&turn->error);
    free(turn);
}

static void put_on_record(Turn *turn) {
    actions_abandon(turn);
    if (turn->repair)
        repair_abandon(turn);
}

// The listener may free the chat or start another turn, so this one lets go of the chat first.
static void end_turn(Turn *turn) {
    put_on_record(turn);
    if (turn->end.status == TURN_DONE && (turn->error.message || turn->cancelled))
        turn->end.status = turn->error.message ? TURN_FAILED : TURN_CANCELLED;
    turn->end.error = turn->end.status == TURN_CANCELLED ? "stopped" : turn->error.message;

    // The request has loaded the model, so the server can now tell its context.
    const Model *model = turn->engine->model;
    if (turn->engine->frontend == FRONTEND_CHAT && model && model->loaded == CLAIM_NO)
        engine_connect(turn->engine);

    detach(turn);
    turn_emit(turn, (Event){.kind = EVENT_END, .end = &turn->end});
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

void turn_emit(const Turn *turn, Event event) {
    if (turn->chat->listener)
        turn->chat->listener(turn->chat->context, &event);
}

void turn_say(const Turn *turn, EventKind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    turn_emit(turn, (Event){.kind = kind, .text = str(text)});
    free(text);
}

Str turn_typed(const Turn *turn) {
    return turn->request.untyped ? STR("") : turn->request.own_words;
}

const char *turn_quoted_words(const Turn *turn) {
    const TurnRequest *request = &turn->request;
    return str_equal(request->own_words, request->message) ? NULL : request->own_words.data;
}
