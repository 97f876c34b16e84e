#include "guard/content/repair.h"

#include "base/tokens.h"
#include "guard/content/format.h"
#include "json/message_list.h"

enum { LEAST_ECHO_TOKENS = 100, ERROR_TOKENS = 400 };

Repair *repair_new(const Schema *schema, const Json *fallback, int retries) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write(&text, schema_json(schema));
    Repair *repair = xcalloc(1, sizeof *repair);
    *repair =
        (Repair){schema, fallback, retries, .native = true, .schema_text = buffer_take(&text)};
    // Shown a schema, a small model copies it. Shown a list of fields, it fills them in.
    char *outline = schema_outline(schema);
    repair->instruction =
        outline ? xformat("Answer with JSON only: %s", outline)
                : xformat("Answer with JSON only: the data itself, in the form that this "
                          "JSON Schema describes.\n%s",
                          repair->schema_text);
    free(outline);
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

static Attempt *last_attempt(const Repair *repair) {
    return &repair->attempts.items[repair->attempts.count - 1];
}

// An output that ran on until the context was full cannot be sent back whole.
static void add_correction(const Repair *repair, cJSON *messages, size_t room) {
    const Attempt *last = last_attempt(repair);
    const Str errors = tokens_head(str(last->errors), ERROR_TOKENS);
    char *correction = xformat("That answer is not valid:\n%.*s\n\nCorrect it. %s",
                               STR_ARGS(errors), repair->instruction);
    room -= size_min(tokens_estimate(str(correction)), room);
    const Str output = str_trim(str(last->output));
    const Str echo = tokens_head(output, size_max(room, LEAST_ECHO_TOKENS));
    char *said = output.length
                     ? xformat("%.*s%s", STR_ARGS(echo), echo.length < output.length ? " […]" : "")
                     : xstrdup("(nothing)");
    message_list_append(messages, "assistant", said);
    message_list_append(messages, "user", correction);
    free(said);
    free(correction);
}

const Json *repair_instruct(const Repair *repair, cJSON *messages, size_t room) {
    message_list_extend(messages, repair->instruction);
    if (repair->attempts.count)
        add_correction(repair, messages, room);
    return repair->native ? schema_json(repair->schema) : NULL;
}

static Attempt *add_attempt(Repair *repair, Attempt attempt, bool is_last) {
    attempt.number = (int)repair->attempts.count + 1;
    LIST_PUSH(repair->attempts, attempt);
    const bool flagged = !repair->value && (is_last || attempt.number > repair->retries);
    const Json *fallback = flagged ? repair->fallback : NULL;
    repair->extraction = (Extraction){
        .value = repair->value ? json_root(repair->value) : fallback,
        .success = repair->value != NULL,
        .repaired = repair->value && attempt.number > 1,
        .flagged = flagged,
        .fallback_used = fallback != NULL,
        .attempts = repair->attempts.items,
        .attempt_count = repair->attempts.count,
    };
    return last_attempt(repair);
}

// Whether the same repair request has now got the same answer twice.
static bool is_repeat(const Repair *repair, Str output) {
    const size_t count = repair->attempts.count;
    return count >= 2 && str_is(output, repair->attempts.items[count - 1].output) &&
           str_is(output, repair->attempts.items[count - 2].output);
}

Attempt *repair_check(Repair *repair, Str output, bool is_cut_off) {
    const bool is_last = is_repeat(repair, output);
    Attempt attempt = {.output = str_copy(output)};
    if (is_cut_off) {
        attempt.failure = FAULT_CUT_OFF;
        attempt.errors = xstrdup("the answer was cut off at the token limit; keep it shorter");
        return add_attempt(repair, attempt, is_last);
    }
    FormatResult checked = format_check(output, repair->schema);
    attempt.fixes = checked.fixes.count ? strings_join(&checked.fixes, "\n") : NULL;
    repair->value = checked.value;
    checked.value = NULL;
    if (!repair->value) {
        attempt.failure = checked.faults.items[0].kind;
        attempt.errors = faults_join(&checked.faults, "\n");
    }
    format_result_free(&checked);
    // Where response_format works, the output is at least JSON.
    if (attempt.failure == FAULT_SYNTAX || attempt.failure == FAULT_EMPTY)
        repair->native = false;
    return add_attempt(repair, attempt, is_last);
}

Attempt *repair_withhold(Repair *repair, const char *fallback_reply) {
    const Attempt attempt = {.output = xstrdup(fallback_reply),
                             .errors = xstrdup("the leak guard withheld the output"),
                             .failure = FAULT_CONSTRAINT};
    return add_attempt(repair, attempt, true);
}

char *repair_reason(const Repair *repair) {
    const Attempt *last = last_attempt(repair);
    Buffer reason = buffer_make(BUFFER_DERIVED);
    Str details = STR("");
    if (repair->extraction.flagged) {
        buffer_addf(&reason, "not valid after %d attempt%s", last->number,
                    last->number == 1 ? "" : "s");
        details = str(last->errors);
    } else if (repair->extraction.repaired) {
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

static void add_metrics(cJSON *object, const Extraction *extraction) {
    const double attempts = (double)extraction->attempt_count;
    const double repairs = attempts > 0 ? attempts - 1 : 0;
    cJSON *metrics = cJSON_AddObjectToObject(object, "metrics");
    cJSON_AddNumberToObject(metrics, "attempts", attempts);
    cJSON_AddNumberToObject(metrics, "repairs", repairs);
    cJSON_AddNumberToObject(metrics, "validation_failures", attempts - extraction->success);
    cJSON_AddNumberToObject(metrics, "repair_rate", attempts > 0 ? repairs / attempts : 0);
    cJSON_AddBoolToObject(metrics, "successful", extraction->success);
}

void extraction_add_fields(const Extraction *extraction, cJSON *object) {
    const size_t count = extraction->attempt_count;
    cJSON_AddItemToObject(
        object, "value", extraction->value ? json_to_cjson(extraction->value) : cJSON_CreateNull());
    cJSON_AddBoolToObject(object, "success", extraction->success);
    cJSON_AddBoolToObject(object, "repaired", extraction->repaired);
    cJSON_AddBoolToObject(object, "flagged", extraction->flagged);
    cJSON_AddBoolToObject(object, "fallback_used", extraction->fallback_used);
    json_add_text(object, "raw_output", count ? extraction->attempts[0].output : NULL);
    json_add_text(object, "final_output", count ? extraction->attempts[count - 1].output : NULL);
    cJSON_AddNumberToObject(object, "attempts", (double)count);
    add_metrics(object, extraction);
}

const char *extraction_error(const Extraction *extraction) {
    return extraction->flagged ? extraction->attempts[extraction->attempt_count - 1].errors : NULL;
}
