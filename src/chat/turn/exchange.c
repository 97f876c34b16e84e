#include "chat/turn/exchange.h"

#include "chat/turn/actions.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
#include "chat/turn/offer.h"
#include "chat/turn/record.h"
#include "chat/turn/repair.h"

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
    budget_fit(turn);
    const bool may_call = turn->rounds < ACTIONS_MAX_ROUNDS;
    char *system = offer_system(chat, &turn->request);
    cJSON *messages = history_render(&chat->history, system);
    cJSON *tools = may_call ? offer_tools(chat, &turn->request) : NULL;
    CompletionRequest request = {.model = turn->request.model,
                                 .messages = messages,
                                 .tools = tools,
                                 .sampling = turn->request.sampling};
    PipelineSink sink = {on_text, on_was_reasoning, on_held, on_done, turn};
    if (!may_call)
        history_extend(messages, "No more tools can be used. Answer with what you have.");
    if (turn->repair) {
        request.schema = repair_instruct(turn, messages);
        // Nothing of a value is shown until its decoded strings have passed the leak guard too.
        sink = (PipelineSink){.done = on_done, .context = turn};
    }
    turn->offered_tools = tools && tools->child;
    turn->estimate =
        turn->repair || !may_call ? 0 : chat->history.tokens + offer_tokens(chat, &turn->request);

    pipeline_free(turn->reply);
    turn->reply = pipeline_new(turn->engine, turn->repair ? SCAN_JSON : SCAN_CHAT,
                               turn->request.message, buffer_str(&chat->typed), sink);
    pipeline_request(turn->reply, &request);
    turn_emit(turn, (Event){.kind = EVENT_REPLY});
    cJSON_Delete(tools);
    cJSON_Delete(messages);
    free(system);
}

// Whether a request that failed before its first token is worth making in another form.
static bool step_back(Turn *turn, const ReplyResult *result) {
    if (result->deltas || result->calls.count || result->cancelled)
        return false;
    if (result->ending == ENDING_OVERFLOW) {
        budget_learn_context(turn, result->context);
        return budget_tighten(turn) || input_turn_to_parts(turn);
    }
    if (result->ending != ENDING_REFUSED && result->ending != ENDING_FAILED)
        return false;
    if (turn->repair)
        return repair_drop_native_format(turn);
    const Str said = str(result->server_message);
    if (!turn->offered_tools ||
        !(str_contains(said, STR("support tool")) || str_contains(said, STR("tools param"))))
        return false;
    turn->engine->quirks.refuses_tools = true;
    turn_say(turn, EVENT_NOTICE, "%s cannot use tools, so none are offered", turn->request.model);
    return true;
}

static MessageStatus status_of(const ReplyResult *result) {
    if (result->answer_leak && leak_withholds(result->answer_leak))
        return MESSAGE_WITHHELD;
    if (result->cancelled || !result->answer_leak)
        return MESSAGE_CANCELLED;
    return result->ending == ENDING_COMPLETE ? MESSAGE_COMPLETE : MESSAGE_FAILED;
}

Message exchange_message(const Turn *turn, const ReplyResult *result) {
    const MessageStatus status = status_of(result);
    return (Message){
        .role = ROLE_ASSISTANT,
        .status = status,
        .text = status == MESSAGE_WITHHELD ? turn->engine->prompt.leak->fallback_reply
                                           : buffer_text(&result->answer),
        .reasoning = result->reasoning.length ? buffer_text(&result->reasoning) : NULL,
        .error = result->error.message,
        .model = turn->request.model,
        .prompt_tokens = result->prompt_tokens,
        .completion_tokens = result->completion_tokens,
        .reasoning_ms = result->reasoning_ms,
        .duration_ms = result->duration_ms,
    };
}

void exchange_withhold(Turn *turn, const LeakReport *report) {
    turn->end.guarded = true;
    turn_emit(turn, (Event){.kind = EVENT_WITHHELD,
                            .text = str(turn->engine->prompt.leak->fallback_reply)});
    record_leak(turn, "reply", report);
}

void exchange_record_leaks(Turn *turn, const ReplyResult *result) {
    record_leak(turn, "reasoning", result->reasoning_leak);
    if (leak_withholds(result->answer_leak))
        exchange_withhold(turn, result->answer_leak);
    else
        record_leak(turn, "reply", result->answer_leak);
    if (result->server_message_leaked) {
        const Str said = str(result->server_message);
        const LeakReport report = {.finding = FINDING_LEAK,
                                   .reason = "it quotes the protected prompt",
                                   .layer = "exact",
                                   .setting = "/leak/mode",
                                   .text = said,
                                   .match_end = said.length};
        record_leak(turn, "server error", &report);
    }
}

void exchange_give_up(Turn *turn, const ReplyResult *result) {
    if (result->error.message)
        turn_fail(turn, "%s", result->error.message);
    turn_goto(turn, STATE_ENDING);
}

// Why a reply that ended well is a failure all the same, or NULL.
static const char *objection_to(const Turn *turn, const ReplyResult *result) {
    if (result->calls.count > ACTIONS_MAX_CALLS)
        return "the model made too many calls in one reply";
    if (turn->rounds == ACTIONS_MAX_ROUNDS && actions_want_results(&result->calls))
        return "too many rounds of calls: the model went on calling tools when told to answer";
    if (result->calls.count || str_trim(buffer_str(&result->answer)).length)
        return NULL;
    return result->reasoning.length ? "the reply is empty: the model only reasoned; try again, or "
                                      "turn thinking off"
                                    : "the reply is empty; the context may be full, or the model "
                                      "may have failed";
}

static void conclude_chat(Turn *turn, const ReplyResult *result) {
    Message message = exchange_message(turn, result);
    const char *objection = message.status == MESSAGE_COMPLETE ? objection_to(turn, result) : NULL;
    if (objection) {
        message.status = MESSAGE_FAILED;
        message.error = objection;
    }
    char *calls = NULL;
    if (message.status == MESSAGE_COMPLETE)
        message.calls = calls = actions_queue(turn, &result->calls);
    const bool stored = record_message(turn, &message);
    free(calls);
    if (!stored)
        return;
    exchange_record_leaks(turn, result);
    if (message.status == MESSAGE_COMPLETE) {
        turn_goto(turn, STATE_GATING);
        return;
    }
    actions_refuse(turn, &result->calls,
                   message.status == MESSAGE_WITHHELD ? "its reply was withheld"
                                                      : "its reply did not end well");
    if (objection)
        turn_fail(turn, "%s", objection);
    exchange_give_up(turn, result);
}

void exchange_conclude(Turn *turn) {
    const ReplyResult *result = pipeline_result(turn->reply);
    if (step_back(turn, result)) {
        pipeline_free(turn->reply);
        turn->reply = NULL;
        turn_goto(turn, turn->parts ? STATE_READING_PARTS : STATE_REQUESTING);
        return;
    }
    budget_calibrate(turn, result->prompt_tokens);
    turn->end.completion_tokens +=
        result->completion_tokens ? result->completion_tokens : result->deltas;
    turn->end.generating_ms += result->generating_ms;
    if (turn->repair) {
        repair_take_reply(turn);
        return;
    }
    conclude_chat(turn, result);
    pipeline_free(turn->reply);
    turn->reply = NULL;
}

void exchange_abandon(Turn *turn) {
    if (!turn->reply || turn->repair)
        return;
    const ReplyResult *result = pipeline_result(turn->reply);
    Message message = exchange_message(turn, result);
    if (record_message(turn, &message) && result->answer_leak)
        exchange_record_leaks(turn, result);
}
