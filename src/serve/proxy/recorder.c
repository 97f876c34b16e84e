#include "serve/proxy/recorder.h"

#include "base/text.h"
#include "guard/content/masking.h"
#include "os/worker.h"
#include "json/rewrite.h"

// Clients put whole documents into a message, and the log is for verdicts.
#define MAX_TYPED_BYTES (16 * KIB)
enum { COUNT_DELAY_MS = 1000 };

typedef struct {
    Records *records; // NULL for a turn to count
    Recorded *recorded;
    void *context;
    char *model, *client;
    bool is_written;
} Entry;

typedef LIST(Entry) Entries;

struct Recorder {
    Loop *loop;
    char *path;
    Entries waiting;
    bool is_busy;
    Timer delay;
    // The worker's:
    Entries writing;
    Store *store;
    Error error;
};

static bool mask(void *context, Str text, Buffer *out) {
    (void)context;
    masking_hide(text, out);
    return !out->overflowed;
}

static const char *keep_masked(Records *records, Str text) {
    if (!text.length)
        return NULL;
    Buffer masked = buffer_make(BUFFER_DERIVED);
    masking_hide(text, &masked);
    LIST_PUSH(records->texts, buffer_take(&masked));
    return records->texts.items[records->texts.count - 1];
}

static const char *keep_evidence(Records *records, const cJSON *evidence) {
    JsonDocument *document = evidence ? json_from_cjson(evidence, NULL) : NULL;
    if (!document)
        return NULL;
    Buffer masked = buffer_make(BUFFER_DERIVED);
    json_write_rewritten(&masked, json_root(document), mask, NULL);
    json_free(document);
    LIST_PUSH(records->texts, buffer_take(&masked));
    return records->texts.items[records->texts.count - 1];
}

void records_add(Records *records, NewVerdict found) {
    Verdict verdict = found.verdict;
    const char **const texts[] = {&verdict.subject, &verdict.reason, &verdict.setting,
                                  &verdict.withheld};
    for (size_t i = 0; i < COUNT(texts); i++)
        *texts[i] = keep_masked(records, str(*texts[i]));
    verdict.evidence = keep_evidence(records, found.evidence);
    // `why` needs the message to decide a call or a leak again.
    if (verdict.guard != GUARD_DOCUMENT && verdict.guard != GUARD_FORMAT)
        verdict.typed = keep_masked(records, text_head(records->typed, MAX_TYPED_BYTES));
    verdict.client = records->client;
    verdict.model = records->model;
    LIST_PUSH(records->verdicts, verdict);
    cJSON_Delete(found.evidence);
    free(found.text);
}

void records_clear(Records *records) {
    free(records->verdicts.items);
    strings_free(&records->texts);
    *records = (Records){records->client, records->model, .typed = records->typed};
}

static bool write_attempts(Store *store, Records *records, Verdict *verdict, Error *error) {
    LIST(Attempt) masked = {0};
    for (size_t i = 0; i < records->repair->attempts.count; i++) {
        Attempt attempt = records->repair->attempts.items[i];
        const char **const texts[] = {&attempt.output, &attempt.errors};
        for (size_t j = 0; j < COUNT(texts); j++)
            if (str(*texts[j]).length)
                *texts[j] = keep_masked(records, str(*texts[j]));
        LIST_PUSH(masked, attempt);
    }
    const bool ok = attempts_add(store, verdict, 0, masked.items, masked.count, error);
    free(masked.items);
    return ok;
}

static bool write_entry(Store *store, const Entry *entry, Error *error) {
    Records *records = entry->records;
    if (!records)
        return turn_count_add(store, entry->model, entry->client, error);
    bool ok = true;
    for (size_t i = 0; ok && i < records->verdicts.count; i++) {
        Verdict *verdict = &records->verdicts.items[i];
        ok = verdict->guard == GUARD_FORMAT ? write_attempts(store, records, verdict, error)
                                            : verdict_add(store, verdict, error);
    }
    return ok;
}

// After a failure the rest fail too, or each would wait out the same lock.
static void write_entries(void *context) {
    Recorder *recorder = context;
    if (!recorder->store)
        recorder->store = store_open(recorder->path, &recorder->error);
    bool ok = recorder->store != NULL;
    for (size_t i = 0; ok && i < recorder->writing.count; i++) {
        Entry *entry = &recorder->writing.items[i];
        ok = entry->is_written = write_entry(recorder->store, entry, &recorder->error);
    }
}

static void start_writing(void *context);

static void on_written(void *context) {
    Recorder *recorder = context;
    for (size_t i = 0; i < recorder->writing.count; i++) {
        const Entry *entry = &recorder->writing.items[i];
        if (entry->recorded)
            entry->recorded(entry->context, entry->is_written ? NULL : recorder->error.message);
        free(entry->model);
        free(entry->client);
    }
    free(recorder->writing.items);
    error_clear(&recorder->error);
    recorder->is_busy = false;
    start_writing(recorder);
}

static void start_writing(void *context) {
    Recorder *recorder = context;
    if (recorder->is_busy || !recorder->waiting.count)
        return;
    loop_stop_timer(recorder->loop, &recorder->delay);
    recorder->is_busy = true;
    recorder->writing = recorder->waiting;
    recorder->waiting = (Entries){0};
    worker_start(recorder->loop, write_entries, on_written, recorder);
}

Recorder *recorder_new(Loop *loop, const char *log_path) {
    Recorder *recorder = xcalloc(1, sizeof *recorder);
    *recorder = (Recorder){loop, .path = xstrdup(log_path)};
    return recorder;
}

void recorder_free(Recorder *recorder) {
    start_writing(recorder);
    while (recorder->is_busy)
        loop_step(recorder->loop);
    store_close(recorder->store);
    free(recorder->path);
    free(recorder);
}

void recorder_write(Recorder *recorder, Records *records, Recorded *recorded, void *context) {
    LIST_PUSH(recorder->waiting, (Entry){records, recorded, .context = context});
    start_writing(recorder);
}

void recorder_count_turn(Recorder *recorder, const char *model, const char *client) {
    LIST_PUSH(recorder->waiting, (Entry){.model = xstrdup(model), .client = xstrdup(client)});
    if (!recorder->delay.callback)
        loop_start_timer(recorder->loop, &recorder->delay, COUNT_DELAY_MS, start_writing, recorder);
}
