#include "chat/turn/repair.h"

#include "base/tokens.h"
#include "chat/turn/budget.h"
#include "chat/turn/exchange.h"
#include "chat/turn/record.h"
#include "guard/content/decoded.h"
#include "guard/content/format.h"

enum { LEAST_ECHO_TOKENS = 100, ERROR_TOKENS = 400 };

struct Repair {
    char *schema_text;
    char *instruction;
    bool native, native_dropped; // whether requests carry response_format
    Pipeline *reply;             // the last from the model; the turn's own screens its strings
    LIST(Attempt) attempts;      // these own their strings
    JsonDocument *value;
    bool on_record;
    Extraction extraction;
};

Repair *repair_new(Turn *turn) {
    Buffer schema = buffer_make(BUFFER_DERIVED);
    json_write(&schema, schema_json(turn->request.schema));
    Repair *repair = xcalloc(1, sizeof *repair);
    repair->native = !turn->request.no_native_format &&
                     turn->engine->quirks.refused_schema != str_hash(buffer_str(&schema));
    repair->schema_text = buffer_take(&schema);
    // Shown a schema, a small model copies it. Shown a list of fields, it fills them in.
    char *outline = schema_outline(turn->request.schema);
    repair->instruction =
        outline ? xformat("Answer with JSON only: %s", outline)
                : xformat("Answer with JSON only: the data itself, in the form that this "
                          "JSON Schema describes.\n%s",
                          repair->schema_text);
    free(outline);
    turn->end.extraction = &repair->extraction;
    return repair;
}

void repair_free(Repair *repair) {
    if (!repair)
        return;
    for (size_t i = 0; i < repair->attempts.count; i++) {
        free((char *)repair->attempts.items[i].output);
        free((char *)repair->attempts.items[i].fixes);
        free((char *)repair->attempts.items[i].errors);
    }
    free(repair->attempts.items);
    json_free(repair->value);
    free(repair->schema_text);
    free(repair->instruction);
    free(repair);
}

size_t repair_tokens(const Turn *turn) {
    return tokens_estimate(str(turn->repair->instruction));
}

static const Attempt *last_attempt(const Repair *repair) {
    return &repair->attempts.items[repair->attempts.count - 1];
}

// An output that ran on until the context was full cannot be sent back whole.
static void add_correction(const Turn *turn, cJSON *messages) {
    const Attempt *last = last_attempt(turn->repair);
    const Str errors = tokens_head(str(last->errors), ERROR_TOKENS);
    char *correction = xformat("That answer is not valid:\n%.*s\n\nCorrect it. %s",
                               STR_ARGS(errors), turn->repair->instruction);
    const size_t room = budget_for_history(turn);
    const size_t taken = turn->chat->history.tokens + tokens_estimate(str(correction));
    const Str output = str_trim(str(last->output));
    const Str echo = tokens_head(output, size_max(room - size_min(taken, room), LEAST_ECHO_TOKENS));
    char *said = output.length
                     ? xformat("%.*s%s", STR_ARGS(echo), echo.length < output.length ? " […]" : "")
                     : xstrdup("(nothing)");
    history_append(messages, "assistant", said);
    history_append(messages, "user", correction);
    free(said);
    free(correction);
}

const Json *repair_instruct(Turn *turn, cJSON *messages) {
    const Repair *repair = turn->repair;
    history_extend(messages, repair->instruction);
    if (repair->attempts.count)
        add_correction(turn, messages);
    return repair->native ? schema_json(turn->request.schema) : NULL;
}

bool repair_drop_native_format(Turn *turn) {
    Repair *repair = turn->repair;
    if (!repair->native)
        return false;
    repair->native = false;
    repair->native_dropped = true;
    return true;
}

// Some thinking models put the value that a response_format asks for in the server's reasoning
// field. What stands between tags in the content is only a draft.
static bool value_is_in_reasoning(const ReplyResult *result) {
    return result->ending == ENDING_COMPLETE && !leak_withholds(result->answer_leak) &&
           !result->has_content;
}

static Str output_of(const ReplyResult *result) {
    return buffer_str(value_is_in_reasoning(result) ? &result->reasoning : &result->answer);
}

static void on_strings_screened(void *context) {
    turn_goto(context, STATE_CHECKING_VALUE);
}

void repair_take_reply(Turn *turn) {
    Repair *repair = turn->repair;
    pipeline_free(repair->reply);
    repair->reply = turn->reply;
    const ReplyResult *result = pipeline_result(repair->reply);
    if (repair->native_dropped && result->deltas)
        turn->engine->quirks.refused_schema = str_hash(str(repair->schema_text));

    Buffer decoded = buffer_make(BUFFER_DERIVED);
    // Reasoning has not been before the judge.
    if (value_is_in_reasoning(result))
        buffer_add(&decoded, output_of(result));
    if (!leak_withholds(result->answer_leak))
        decoded_add(&decoded, output_of(result));
    turn->reply = pipeline_new(turn->engine, SCAN_JSON, STR(""), buffer_str(&turn->chat->typed),
                               (PipelineSink){.done = on_strings_screened, .context = turn});
    pipeline_screen(turn->reply, buffer_str(&decoded));
    if (turn->cancelled)
        pipeline_cancel(turn->reply);
    buffer_free(&decoded);
}

static void add_attempt(Turn *turn, const ReplyResult *result, Attempt attempt) {
    Repair *repair = turn->repair;
    attempt.number = (int)repair->attempts.count + 1;
    attempt.prompt_tokens = result->prompt_tokens;
    attempt.completion_tokens = result->completion_tokens;
    attempt.duration_ms = result->duration_ms;
    LIST_PUSH(repair->attempts, attempt);
    repair->extraction.attempts = repair->attempts.items;
    repair->extraction.attempt_count = repair->attempts.count;
    turn_emit(turn, (Event){.kind = EVENT_ATTEMPT, .attempt = last_attempt(repair)});
}

// What was cut off is never taken, even if its start would pass.
static Attempt examine(Turn *turn, const ReplyResult *result) {
    Attempt attempt = {.output = str_copy(output_of(result))};
    if (result->ending == ENDING_TOKEN_LIMIT) {
        attempt.failure = FAULT_CUT_OFF;
        attempt.errors = xstrdup("the answer was cut off at the token limit; keep it shorter");
        return attempt;
    }
    FormatResult checked = format_check(output_of(result), turn->request.schema);
    attempt.fixes = checked.fixes.count ? strings_join(&checked.fixes, "\n") : NULL;
    if (checked.value) {
        turn->repair->value = checked.value;
        checked.value = NULL;
    } else {
        attempt.failure = checked.faults.items[0].kind;
        attempt.errors = faults_join(&checked.faults, "\n");
    }
    format_result_free(&checked);
    return attempt;
}

static char *explain(const Repair *repair, Outcome outcome) {
    const Attempt *last = last_attempt(repair);
    Buffer reason = buffer_make(BUFFER_DERIVED);
    Str details = STR("");
    if (outcome == OUTCOME_FLAGGED) {
        buffer_addf(&reason, "not valid after %d attempt%s", last->number,
                    last->number == 1 ? "" : "s");
        details = str(last->errors);
    } else if (outcome == OUTCOME_REPAIRED) {
        buffer_addf(&reason, "valid at attempt %d", last->number);
    } else {
        buffer_add(&reason, str(last->fixes ? "valid after clean-up" : "valid as it came"));
        details = str(last->fixes);
    }
    Str line;
    for (const char *separator = ": "; str_split(&details, '\n', &line); separator = "; ")
        buffer_addf(&reason, "%s%.*s", separator, STR_ARGS(line));
    return buffer_take(&reason);
}

static Outcome settle(Turn *turn) {
    Repair *repair = turn->repair;
    Extraction *extraction = &repair->extraction;
    extraction->success = repair->value != NULL;
    extraction->flagged = !extraction->success;
    extraction->repaired = extraction->success && repair->attempts.count > 1;
    extraction->fallback_used = extraction->flagged && turn->request.fallback;
    extraction->value = repair->value ? json_root(repair->value) : turn->request.fallback;
    if (extraction->flagged)
        return OUTCOME_FLAGGED;
    if (extraction->repaired)
        return OUTCOME_REPAIRED;
    return last_attempt(repair)->fixes ? OUTCOME_CLEANED : OUTCOME_VALID;
}

static void store_attempts(Turn *turn, Verdict *verdict) {
    Repair *repair = turn->repair;
    repair->on_record = true;
    Error error = {0};
    if (!attempts_add(turn->engine->store, verdict, turn->about, repair->attempts.items,
                      repair->attempts.count, &error))
        turn_fail(turn, "%s", error.message);
    else if (verdict)
        record_announce(turn, verdict);
    error_clear(&error);
}

static void record_outcome(Turn *turn) {
    const Outcome outcome = settle(turn);
    char *reason = explain(turn->repair, outcome);
    char *evidence = xformat("{\"schema\":%s}", turn->repair->schema_text);
    Verdict verdict = {.guard = GUARD_FORMAT,
                       .outcome = outcome,
                       .subject = "value",
                       .reason = reason,
                       .evidence = evidence};
    record_prepare(turn, &verdict);
    store_attempts(turn, &verdict);
    turn_goto(turn, STATE_ENDING);
    free(evidence);
    free(reason);
}

static void conclude_withheld(Turn *turn, const ReplyResult *result, const LeakReport *report) {
    Message message = exchange_message(turn, result);
    message.status = MESSAGE_WITHHELD;
    message.text = turn->engine->prompt.leak->fallback_reply;
    message.reasoning = NULL;
    if (!record_message(turn, &message))
        return;
    exchange_withhold(turn, report);
    if (result->cancelled || (result->error.message && result->ending != ENDING_TOKEN_LIMIT)) {
        exchange_give_up(turn, result);
        return;
    }
    add_attempt(turn, result,
                (Attempt){.output = xstrdup(message.text),
                          .errors = xstrdup("the leak guard withheld the output"),
                          .failure = FAULT_CONSTRAINT});
    record_outcome(turn);
}

static void conclude_checked(Turn *turn, const ReplyResult *result) {
    Buffer value = buffer_make(BUFFER_DERIVED);
    Message message = exchange_message(turn, result);
    if (turn->repair->value) {
        json_write(&value, json_root(turn->repair->value));
        message.text = value.data;
    }
    if (record_message(turn, &message)) {
        if (value.length)
            turn_emit(turn, (Event){.kind = EVENT_TEXT, .text = buffer_str(&value)});
        exchange_record_leaks(turn, result);
        record_outcome(turn);
    }
    buffer_free(&value);
}

static const LeakReport *leak_in(const ReplyResult *result, const ReplyResult *strings) {
    if (leak_withholds(result->answer_leak))
        return result->answer_leak;
    if (value_is_in_reasoning(result) && leak_withholds(result->reasoning_leak))
        return result->reasoning_leak;
    return leak_withholds(strings->answer_leak) ? strings->answer_leak : NULL;
}

void repair_check_value(Turn *turn) {
    Repair *repair = turn->repair;
    const ReplyResult *result = pipeline_result(repair->reply);
    const LeakReport *leak = leak_in(result, pipeline_result(turn->reply));
    if (leak) {
        conclude_withheld(turn, result, leak);
        return;
    }
    if (turn->cancelled) {
        record_message(turn, &(Message){.role = ROLE_ASSISTANT,
                                        .status = MESSAGE_CANCELLED,
                                        .model = turn->request.model});
        turn_goto(turn, STATE_ENDING);
        return;
    }
    if (result->reasoning.length && !value_is_in_reasoning(result))
        turn_emit(turn, (Event){.kind = EVENT_REASONING, .text = buffer_str(&result->reasoning)});
    if (result->ending != ENDING_COMPLETE && result->ending != ENDING_TOKEN_LIMIT) {
        Message message = exchange_message(turn, result);
        if (record_message(turn, &message))
            exchange_record_leaks(turn, result);
        exchange_give_up(turn, result);
        return;
    }
    add_attempt(turn, result, examine(turn, result));
    if (repair->value || repair->attempts.count > (size_t)turn->request.retries) {
        conclude_checked(turn, result);
        return;
    }
    exchange_record_leaks(turn, result);
    // Where response_format works, the output is at least JSON.
    const FaultKind failure = last_attempt(repair)->failure;
    repair->native = repair->native && failure != FAULT_SYNTAX && failure != FAULT_EMPTY;
    turn_goto(turn, STATE_REQUESTING);
}

void repair_abandon(Turn *turn) {
    Repair *repair = turn->repair;
    pipeline_free(repair->reply);
    repair->reply = NULL;
    if (repair->attempts.count && !repair->on_record)
        store_attempts(turn, NULL);
}
