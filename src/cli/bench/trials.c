#include "cli/bench/trials.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "os/file.h"

#define CHECKPOINT_MAX_BYTES (256 * MIB)

static const char *const tally_names[TALLY_COUNT] = {
    [TALLY_VALID_BEFORE] = "valid_before",
    [TALLY_VALID_CLEANED] = "valid_after_cleanup",
    [TALLY_VALID_AFTER] = "valid_after_repair",
    [TALLY_ALL_RIGHT] = "all_fields_right",
    [TALLY_FIELDS] = "fields",
    [TALLY_RIGHT_FIELDS] = "fields_right",
    [TALLY_RETRIES] = "retries",
    [TALLY_FIRST_MS] = "first_ms",
    [TALLY_RETRY_MS] = "retry_ms",
    [TALLY_FIRST_TOKENS] = "first_tokens",
    [TALLY_RETRY_PROMPT_TOKENS] = "retry_prompt_tokens",
    [TALLY_RETRY_COMPLETION_TOKENS] = "retry_completion_tokens",
};

BenchRow *trials_row(Trials *trials, const char *model, bool native) {
    for (size_t i = 0; i < trials->rows.count; i++) {
        BenchRow *row = trials->rows.items[i];
        if (row->native == native && strcmp(row->model, model) == 0)
            return row;
    }
    BenchRow *row = xcalloc(1, sizeof *row);
    *row = (BenchRow){.model = xstrdup(model),
                      .native = native,
                      .trials = xcalloc(trials->prompts->all.count, sizeof(Trial))};
    LIST_PUSH(trials->rows, row);
    return row;
}

static bool read_count(const Json *number, size_t most, size_t *count) {
    if (!number || number->type != JSON_NUMBER)
        return false;
    *count = strtoul(number->text.data, NULL, 10);
    return *count <= most;
}

static bool read_counts(const Json *line, Trial *trial) {
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        if (!read_count(json_get(line, tally_names[tally]),
                        tally <= TALLY_ALL_RIGHT ? 1 : INT32_MAX, &trial->tallies[tally]))
            return false;
    for (FaultKind kind = FAULT_SYNTAX; kind <= FAULT_EMPTY; kind++) {
        const Json *number = json_get(json_get(line, "failures"), fault_kind_name(kind));
        if (number && !read_count(number, INT32_MAX, &trial->failures[kind]))
            return false;
    }
    return trial->tallies[TALLY_RIGHT_FIELDS] <= trial->tallies[TALLY_FIELDS];
}

static void read_trial(Trials *trials, const Json *line) {
    const char *model = json_get_string(line, "model");
    const Json *native = json_get(line, "response_format");
    const Str id = str(json_get_string(line, "id"));
    size_t prompt = 0;
    while (prompt < trials->prompts->all.count &&
           !str_is(id, trials->prompts->all.items[prompt].id))
        prompt++;
    if (!model || !native || prompt == trials->prompts->all.count ||
        !str_is(str(json_get_string(line, "setup")), trials->setup))
        return;
    Trial trial = {.is_done = true};
    if (read_counts(line, &trial))
        trials_row(trials, model, native->boolean)->trials[prompt] = trial;
}

static bool append(const Trials *trials, Str text, Error *error) {
    return file_write_descriptor(trials->descriptor, text) ||
           FAIL(error, "cannot write %s: %s", trials->path, strerror(errno));
}

// A damaged line is passed over, so its prompt runs again. The file is read as bytes, since a crash
// can leave half a character or a run of NULs.
static bool read_checkpoint(Trials *trials, Error *error) {
    Buffer text = buffer_make(CHECKPOINT_MAX_BYTES);
    bool is_read = file_read(trials->path, &text, error);
    Str line;
    for (Str rest = buffer_str(&text); is_read && str_split(&rest, '\n', &line);) {
        JsonDocument *document = json_parse(str_from(line, str_find(line, STR("{"))), NULL);
        read_trial(trials, json_root(document));
        json_free(document);
    }
    if (is_read && text.length && !str_ends(buffer_str(&text), STR("\n")))
        is_read = append(trials, STR("\n"), error);
    buffer_free(&text);
    return is_read;
}

bool trials_open(Trials *trials, const char *folder, const BenchPrompts *prompts, const char *setup,
                 Error *error) {
    *trials =
        (Trials){prompts, setup, .path = xformat("%s/trials.jsonl", folder), .descriptor = -1};
    if (!file_make_parents(trials->path, error))
        return false;
    trials->descriptor = open(trials->path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (trials->descriptor < 0)
        return FAIL(error, "cannot open %s: %s", trials->path, strerror(errno));
    return read_checkpoint(trials, error);
}

void trials_close(Trials *trials) {
    for (size_t i = 0; i < trials->rows.count; i++) {
        free(trials->rows.items[i]->model);
        free(trials->rows.items[i]->trials);
        free(trials->rows.items[i]);
    }
    free((void *)trials->rows.items);
    free(trials->path);
    if (trials->descriptor >= 0)
        close(trials->descriptor);
}

static Trial measure(const BenchPrompt *prompt, const Extraction *extraction) {
    Trial trial = {.is_done = true};
    size_t *tallies = trial.tallies;
    tallies[TALLY_FIELDS] = prompt->expected->count;
    if (extraction->success) {
        tallies[TALLY_VALID_AFTER] = 1;
        tallies[TALLY_VALID_CLEANED] = extraction->attempt_count == 1;
        tallies[TALLY_VALID_BEFORE] =
            extraction->attempt_count == 1 && !str(extraction->attempts[0].fixes).length;
        tallies[TALLY_RIGHT_FIELDS] = bench_right_fields(prompt->expected, extraction->value);
        tallies[TALLY_ALL_RIGHT] = tallies[TALLY_RIGHT_FIELDS] == tallies[TALLY_FIELDS];
    }
    for (size_t i = 0; i < extraction->attempt_count; i++) {
        const Attempt *attempt = &extraction->attempts[i];
        trial.failures[attempt->failure]++;
        tallies[TALLY_RETRIES] = i;
        tallies[i ? TALLY_RETRY_MS : TALLY_FIRST_MS] += (size_t)attempt->duration_ms;
        tallies[i ? TALLY_RETRY_PROMPT_TOKENS : TALLY_FIRST_TOKENS] += attempt->prompt_tokens;
        tallies[i ? TALLY_RETRY_COMPLETION_TOKENS : TALLY_FIRST_TOKENS] +=
            attempt->completion_tokens;
    }
    return trial;
}

bool trials_record(Trials *trials, BenchRow *row, size_t prompt, const Extraction *extraction,
                   Error *error) {
    const Trial *trial = &row->trials[prompt];
    row->trials[prompt] = measure(&trials->prompts->all.items[prompt], extraction);
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "id", trials->prompts->all.items[prompt].id);
    cJSON_AddStringToObject(line, "model", row->model);
    cJSON_AddBoolToObject(line, "response_format", row->native);
    cJSON_AddStringToObject(line, "setup", trials->setup);
    for (Tally tally = 0; tally < TALLY_COUNT; tally++)
        cJSON_AddNumberToObject(line, tally_names[tally], (double)trial->tallies[tally]);
    cJSON *failures = cJSON_AddObjectToObject(line, "failures");
    for (FaultKind kind = FAULT_SYNTAX; kind <= FAULT_EMPTY; kind++)
        if (trial->failures[kind])
            cJSON_AddNumberToObject(failures, fault_kind_name(kind), (double)trial->failures[kind]);
    cJSON_AddItemToObject(line, "value", json_to_cjson(extraction->value));

    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&text, line);
    buffer_add_char(&text, '\n');
    const bool is_written = append(trials, buffer_str(&text), error);
    buffer_free(&text);
    cJSON_Delete(line);
    return is_written;
}
