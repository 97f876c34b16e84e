#include "chat/turn/exchange.h"

#include "chat/calls/actions.h"
#include "chat/calls/offer.h"
#include "chat/calls/rounds.h"
#include "chat/context/character.h"
#include "chat/context/revision.h"
#include "chat/context/summary.h"
#include "chat/context/warmup.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
#include "chat/turn/record.h"
#include "chat/turn/schema_turn.h"
#include "llm/failure.h"

static void on_text(void *context, Channel channel, Str text) {
    turn_emit(context, (Event){.kind = channel == CHANNEL_ANSWER ? EVENT_TEXT : EVENT_REASONING,
                               .text = text});
}

static void on_was_reasoning(void *context) {
    turn_emit(context, (Event){.kind = EVENT_WAS_REASONING});
}

static void on_held(void *context, size_t length) {
    turn_emit(context, (Event){.kind = EVENT_HELD, .held = length});
}

static void on_done(void *context) {
    turn_goto(context, STATE_REPLIED);
}

void exchange_request(Turn *turn) {
    Chat *chat = turn->chat;
    if (summary_holds_turn(turn))
        return;
    budget_fit(turn);
    if (warmup_holds_turn(turn))
        return;
    warmup_note_request(turn);
    const bool may_call = rounds_may_call(turn);
    char *system = offer_system(chat, &turn->request);
    cJSON *messages = history_render(&chat->history, system);
    cJSON *tools = may_call ? offer_tools(chat, &turn->request) : NULL;
    CompletionRequest request = {.model = turn->request.model,
                                 .messages = messages,
                                 .tools = tools,
                                 .sampling = turn->request.sampling,
                                 .more_fields = str(turn->engine->prompt.sampling_fields)};
    const size_t notes = character_add_notes(chat, messages);
    thoughts_attach(&turn->thoughts, messages);
    if (!may_call)
        message_list_extend(messages, "No more tools can be used. Answer with what you have.");
    if (turn->repair) {
        const size_t room = budget_for_history(turn);
        request.schema =
            repair_instruct(turn->repair, messages, room - size_min(chat->history.tokens, room));
    }
    turn->offered_tools = tools && tools->child;
    turn->estimate = turn->repair || !may_call ? 0
                                               : chat->history.tokens + turn->thoughts.tokens +
                                                     notes + offer_tokens(chat, &turn->request);

    turn_open_reply(turn, (ReplySetup){.mode = turn->repair ? SCAN_JSON : SCAN_CHAT},
                    (GuardedSink){{on_text, on_was_reasoning, on_held, turn}, .done = on_done});
    turn_emit(turn, (Event){.kind = EVENT_REPLY});
    if (turn->continued)
        revision_request_rest(turn, &request, messages);
    else
        guarded_completion_request(turn->reply, &request);
    cJSON_Delete(tools);
    cJSON_Delete(messages);
    free(system);
}

// Whether a request that failed before its first token is worth making in another form.
static bool step_back(Turn *turn, const GuardedResult *result) {
    if (result->deltas || result->reply->calls.count || result->cancelled || turn->continued)
        return false;
    if (result->ending == ENDING_OVERFLOW) {
        budget_learn_context(turn, result->context);
        return budget_tighten(turn) || input_turn_to_parts(turn);
    }
    if (result->ending != ENDING_REFUSED && result->ending != ENDING_FAILED)
        return false;
    if (turn->repair)
        return schema_turn_drop_native_format(turn);
    if (!turn->offered_tools || !failure_refuses_tools(str(result->server_message)))
        return false;
    turn->engine->quirks.refuses_tools = true;
    turn_say(turn, EVENT_NOTICE, "%s cannot use tools, so none are offered", turn->request.model);
    return true;
}

// Why a reply that ended well is a failure all the same, or NULL.
static const char *objection_to(const Turn *turn, const GuardedResult *result) {
    if (result->reply->calls.count > ACTIONS_MAX_CALLS)
        return "the model made too many calls in one reply";
    if (!rounds_may_call(turn) && actions_want_results(&result->reply->calls))
        return "too many rounds of calls: the model went on calling tools when told to answer";
    if (result->reply->calls.count || str_trim(buffer_str(&result->reply->answer)).length)
        return NULL;
    return result->reply->reasoning.length
               ? "the reply is empty: the model only reasoned; try again, or "
                 "turn thinking off"
               : "the reply is empty; the context may be full, or the model "
                 "may have failed";
}

static void conclude_chat(Turn *turn, const GuardedResult *result) {
    Message message = record_reply_message(turn, result);
    const char *objection = message.status == MESSAGE_COMPLETE ? objection_to(turn, result) : NULL;
    if (objection) {
        message.status = MESSAGE_FAILED;
        message.error = objection;
    }
    char *calls = NULL;
    if (message.status == MESSAGE_COMPLETE)
        message.calls = calls = actions_queue(turn, &result->reply->calls);
    thoughts_keep(&turn->thoughts, calls, result->thought, turn->context);
    const bool stored = record_message(turn, &message);
    free(calls);
    if (!stored)
        return;
    record_reply_leaks(turn, result);
    if (message.status == MESSAGE_COMPLETE) {
        turn_goto(turn, STATE_GATING);
        return;
    }
    actions_refuse(turn, &result->reply->calls,
                   message.status == MESSAGE_WITHHELD ? "its reply was withheld"
                                                      : "its reply did not end well");
    if (objection)
        turn_fail(turn, "%s", objection);
    turn_give_up(turn, result);
}

void exchange_conclude(Turn *turn) {
    const GuardedResult *result = guarded_completion_result(turn->reply);
    if (step_back(turn, result)) {
        turn_close_reply(turn);
        turn_goto(turn, turn->parts ? STATE_READING_PARTS : STATE_REQUESTING);
        return;
    }
    budget_calibrate(turn, result->prompt_tokens);
    turn->end.completion_tokens +=
        result->completion_tokens ? result->completion_tokens : result->deltas;
    turn->end.generating_ms += result->generating_ms;
    if (turn->repair)
        schema_turn_take_reply(turn, result);
    else if (!turn->continued || revision_take_rest(turn, result))
        conclude_chat(turn, result);
    turn_close_reply(turn);
}

void exchange_abandon(Turn *turn) {
    if (!turn->reply || turn->repair)
        return;
    const GuardedResult *result = guarded_completion_result(turn->reply);
    if (turn->continued && !revision_take_rest(turn, result))
        return;
    Message message = record_reply_message(turn, result);
    if (record_message(turn, &message) && result->is_done)
        record_reply_leaks(turn, result);
}
