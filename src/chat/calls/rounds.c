#include "chat/calls/rounds.h"

#include "chat/turn/budget.h"
#include "chat/turn/record.h"

enum { LOOP_REPEATS = 3 };

bool rounds_may_call(const Turn *turn) {
    return !turn->is_looping && turn->rounds < turn->engine->settings->max_rounds;
}

// What the user's own tools and MCP tools do is unknown. A call that repeats itself does nothing.
static bool may_have_changed(const GatedCall *call) {
    if (!call->had_leave || call->repeats > 0)
        return false;
    const ToolTraits *traits = &call->tool->traits;
    return traits->changes_files || !(traits->reads_files || traits->source_argument);
}

void rounds_note_result(Turn *turn, const GatedCalls *calls, size_t index, Str result) {
    GatedCall *call = calls->items[index];
    call->result_hash = str_hash(result);
    for (size_t i = index; i-- > 0;) {
        const GatedCall *other = calls->items[i];
        if (other->result_hash == call->result_hash && gated_is_same(call, other)) {
            call->repeats = other->repeats + 1;
            break;
        }
        if (may_have_changed(other))
            break;
    }
    if (call->repeats + 1 < LOOP_REPEATS || turn->is_looping)
        return;
    turn->is_looping = true;
    turn_say(turn, EVENT_NOTICE, "the model keeps repeating %s, so it is asked to answer",
             call->name);
}

// From now on the gate reads the new message. The one before still earns a call its dialog.
static void join_message(Turn *turn, Str text, Str own_words) {
    free(turn->earlier);
    turn->earlier = str_copy(turn_typed(turn));
    turn_set_message(turn, text, own_words);
    Message message = {.role = ROLE_USER,
                       .text = turn->request.message.data,
                       .own_words = turn_quoted_words(turn)};
    if (!record_message(turn, &message))
        return;
    chat_note_typed(turn->chat, &message);
    turn->rounds = 0;
    turn->is_looping = false;
}

void rounds_finish(Turn *turn) {
    turn->rounds++;
    if (turn->rounds == turn->engine->settings->max_rounds)
        turn_say(turn, EVENT_NOTICE,
                 "after %zu rounds of calls (max_rounds), the model is asked to answer",
                 turn->rounds);
    char *text = NULL;
    char *own_words = NULL;
    while (turn->request.take_message && !turn->error.message &&
           turn->request.take_message(turn->chat->context, budget_for_result(turn, 1), &text,
                                      &own_words)) {
        join_message(turn, str(text), str(own_words));
        free(text);
        free(own_words);
    }
}
