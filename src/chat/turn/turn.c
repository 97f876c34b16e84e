#include "chat/turn/turn.h"

#include "guard/content/masking.h"

void turn_goto(Turn *turn, TurnState state) {
    turn->state = turn->error.message ? STATE_ENDING : state;
    loop_start_timer(turn->engine->loop, &turn->step, 0, turn->enter_state, turn);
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

void turn_give_up(Turn *turn, const GuardedResult *result) {
    if (result->error.message)
        turn_fail(turn, "%s", result->error.message);
    turn_goto(turn, STATE_ENDING);
}

// The end of the replies so far, for a leak that is spread over them.
static Buffer earlier_replies(const History *history) {
    size_t first = history->entries.count;
    for (size_t length = 0; first && length < EARLIER_BYTES;)
        if (history->entries.items[--first].role == ROLE_ASSISTANT)
            length += str(history->entries.items[first].content).length + 1;
    Buffer text = buffer_make(BUFFER_DERIVED);
    for (size_t i = first; i < history->entries.count; i++) {
        const HistoryEntry *entry = &history->entries.items[i];
        if (entry->role == ROLE_ASSISTANT && entry->status != MESSAGE_WITHHELD)
            buffer_addf(&text, "%s\n", entry->content ? entry->content : "");
    }
    return text;
}

void turn_open_reply(Turn *turn, ReplySetup setup, GuardedSink sink) {
    Buffer earlier = earlier_replies(&turn->chat->history);
    setup.earlier = buffer_str(&earlier);
    setup.message = turn->request.message;
    setup.typed = buffer_str(&turn->chat->typed);
    turn_close_reply(turn);
    turn->reply =
        guarded_completion_new(turn->engine->backends, turn->engine->policy, &setup, sink);
    buffer_free(&earlier);
}

void turn_close_reply(Turn *turn) {
    guarded_completion_free(turn->reply);
    turn->reply = NULL;
}

// A reply winds down through the leak guard. Whatever else is being waited for ends with the turn.
static void stop(void *context) {
    Turn *turn = context;
    if (turn->reply && !guarded_completion_result(turn->reply)->is_done)
        guarded_completion_cancel(turn->reply);
    else if (!turn->step.callback)
        turn_goto(turn, turn->state == STATE_OPENING ? STATE_OPENING : STATE_ENDING);
}

void turn_cancel(Turn *turn) {
    turn->cancelled = true;
    loop_start_timer(turn->engine->loop, &turn->stop, 0, stop, turn);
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

// This is what the log keeps. What was not typed is a document, so its credentials are masked.
static void replace_text(const Turn *turn, Str *kept, Str text) {
    Buffer copy = buffer_make(BUFFER_DERIVED);
    engine_redact(turn->engine, text, &copy);
    if (turn->request.untyped) {
        Buffer redacted = copy;
        copy = buffer_make(BUFFER_DERIVED);
        Placeholders unused = {.is_one_way = true};
        masking_apply(&unused, buffer_str(&redacted), &copy);
        placeholders_free(&unused);
        buffer_free(&redacted);
    }
    free((char *)kept->data);
    kept->length = copy.length;
    kept->data = buffer_take(&copy);
}

void turn_set_message(Turn *turn, Str message, Str own_words) {
    replace_text(turn, &turn->request.message, message);
    replace_text(turn, &turn->request.own_words, own_words.length ? own_words : message);
    if (!turn->request.untyped)
        engine_note_typed(turn->engine, turn->request.message);
}

Str turn_typed(const Turn *turn) {
    return turn->request.untyped ? STR("") : turn->request.own_words;
}

const char *turn_quoted_words(const Turn *turn) {
    const TurnRequest *request = &turn->request;
    return str_equal(request->own_words, request->message) ? NULL : request->own_words.data;
}
