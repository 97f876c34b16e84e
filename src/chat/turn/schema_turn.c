#include "chat/turn/schema_turn.h"

#include "chat/evidence.h"
#include "chat/turn/record.h"

void schema_turn_begin(Turn *turn) {
    const TurnRequest *request = &turn->request;
    Repair *repair = turn->repair =
        repair_new(request->schema, request->fallback, request->retries);
    repair->native = !request->no_native_format &&
                     turn->engine->quirks.refused_schema != str_hash(str(repair->schema_text));
    turn->end.extraction = &repair->extraction;
}

bool schema_turn_drop_native_format(Turn *turn) {
    if (!turn->repair->native)
        return false;
    turn->repair->native = false;
    turn->dropped_native_format = true;
    return true;
}

static void store_attempts(Turn *turn, Verdict *verdict) {
    const Repair *repair = turn->repair;
    turn->stored_attempts = true;
    Error error = {0};
    if (!attempts_add(turn->engine->store, verdict, turn->about, repair->attempts.items,
                      repair->attempts.count, &error))
        turn_fail(turn, "%s", error.message);
    else if (verdict)
        record_announce(turn, verdict);
    error_clear(&error);
}

static void record_outcome(Turn *turn) {
    NewVerdict found = verdict_of_value(turn->repair);
    char *evidence = cJSON_PrintUnformatted(found.evidence);
    found.verdict.evidence = evidence;
    record_prepare(turn, &found.verdict);
    store_attempts(turn, &found.verdict);
    turn_goto(turn, STATE_ENDING);
    free(evidence);
    cJSON_Delete(found.evidence);
    free(found.text);
}

static void announce_attempt(const Turn *turn, const GuardedResult *result, Attempt *attempt) {
    attempt->prompt_tokens = result->prompt_tokens;
    attempt->completion_tokens = result->completion_tokens;
    attempt->duration_ms = result->duration_ms;
    turn_emit(turn, (Event){.kind = EVENT_ATTEMPT, .attempt = attempt});
}

static void conclude_withheld(Turn *turn, const GuardedResult *result) {
    Message message = record_reply_message(turn, result);
    message.reasoning = NULL;
    if (!record_message(turn, &message))
        return;
    record_withheld(turn, &result->reply->answer_leak);
    if (result->cancelled || (result->error.message && result->ending != ENDING_TOKEN_LIMIT)) {
        turn_give_up(turn, result);
        return;
    }
    announce_attempt(turn, result, repair_withhold(turn->repair, message.text));
    record_outcome(turn);
}

static void conclude_checked(Turn *turn, const GuardedResult *result) {
    Buffer value = buffer_make(BUFFER_DERIVED);
    Message message = record_reply_message(turn, result);
    if (turn->repair->value) {
        json_write(&value, json_root(turn->repair->value));
        message.text = value.data;
    }
    if (record_message(turn, &message)) {
        if (value.length)
            turn_emit(turn, (Event){.kind = EVENT_TEXT, .text = buffer_str(&value)});
        record_reply_leaks(turn, result);
        record_outcome(turn);
    }
    buffer_free(&value);
}

void schema_turn_take_reply(Turn *turn, const GuardedResult *result) {
    Repair *repair = turn->repair;
    const CheckedReply *reply = result->reply;
    if (turn->dropped_native_format && result->deltas)
        turn->engine->quirks.refused_schema = str_hash(str(repair->schema_text));
    if (leak_withholds(&reply->answer_leak)) {
        conclude_withheld(turn, result);
        return;
    }
    if (turn->cancelled) {
        record_message(turn, &(Message){.role = ROLE_ASSISTANT,
                                        .status = MESSAGE_CANCELLED,
                                        .model = turn->request.model});
        turn_goto(turn, STATE_ENDING);
        return;
    }
    if (reply->reasoning.length && !reply->output_is_reasoning)
        turn_emit(turn, (Event){.kind = EVENT_REASONING, .text = buffer_str(&reply->reasoning)});
    if (result->ending != ENDING_COMPLETE && result->ending != ENDING_TOKEN_LIMIT) {
        Message message = record_reply_message(turn, result);
        if (record_message(turn, &message))
            record_reply_leaks(turn, result);
        turn_give_up(turn, result);
        return;
    }
    announce_attempt(turn, result,
                     repair_check(repair, reply->output, result->ending == ENDING_TOKEN_LIMIT));
    if (repair_is_settled(repair)) {
        conclude_checked(turn, result);
        return;
    }
    record_reply_leaks(turn, result);
    turn_goto(turn, STATE_REQUESTING);
}

void schema_turn_abandon(Turn *turn) {
    if (turn->repair && turn->repair->attempts.count && !turn->stored_attempts)
        store_attempts(turn, NULL);
}
