#include "cli/batch/batch.h"

#include <errno.h>
#include <unistd.h>

#include "base/printable.h"
#include "chat/report.h"
#include "cli/ask_output.h"
#include "cli/meter.h"
#include "os/file.h"

typedef struct Batch Batch;

typedef struct {
    Batch *batch;
    size_t index; // of the line or row
    Str line;
    Chat *chat; // while it runs, as are the next two
    AskOutput *notices;
    Report *report;
    bool was_withheld, is_done;
    char *result; // until it is its turn to be printed
} Job;

struct Batch {
    Engine *engine;
    const AskInput *input;
    const AskRows *rows; // NULL for lines
    LIST(Job) jobs;
    size_t started, printed, running;
    size_t total, counts[EXIT_GUARDED + 1]; // of turns
    bool is_broken;
};

static const char *unit(const Batch *batch) {
    return batch->rows ? "row" : "line";
}

static bool needs_turn(const Job *job) {
    const AskRows *rows = job->batch->rows;
    return !rows || !csv_row_is_empty(&rows->table.rows.items[job->index]);
}

static void list_jobs(Batch *batch) {
    if (batch->rows) {
        for (size_t i = batch->rows->table.header + 1; i < batch->rows->table.rows.count; i++)
            LIST_PUSH(batch->jobs, (Job){.batch = batch, .index = i});
    } else {
        Str rest = buffer_str(&batch->input->lines);
        Str line;
        for (size_t i = 0; str_split(&rest, '\n', &line); i++)
            if (str_trim(line).length)
                LIST_PUSH(batch->jobs, (Job){.batch = batch, .index = i, .line = str_trim(line)});
    }
    for (size_t i = 0; i < batch->jobs.count; i++)
        batch->total += needs_turn(&batch->jobs.items[i]);
}

// `end` is NULL if it had no turn. A row is written even then, so that the table stays whole.
static void settle(Job *job, const TurnEnd *end) {
    const AskRows *rows = job->batch->rows;
    Buffer result = buffer_make(BUFFER_DERIVED);
    if (rows) {
        const bool has_reply =
            end && end->status == TURN_DONE && !end->extraction && !job->was_withheld;
        ask_rows_write(rows, job->index, end && end->extraction ? end->extraction->value : NULL,
                       has_reply ? report_reply(job->report) : STR(""), &result);
    } else if (end) {
        cJSON *object = report_json(job->report);
        cJSON_AddNumberToObject(object, "line", (double)(job->index + 1));
        json_write_cjson(&result, object);
        buffer_add_char(&result, '\n');
        cJSON_Delete(object);
    }
    job->result = buffer_take(&result);
    job->is_done = true;
}

static void take_event(void *context, const Event *event) {
    Job *job = context;
    report_take(job->report, event);
    ask_output_take(job->notices, event);
    job->was_withheld = job->was_withheld || event->kind == EVENT_WITHHELD;
    if (event->kind != EVENT_END)
        return;
    settle(job, event->end);
    job->batch->counts[ask_output_status(job->notices)]++;
    job->batch->running--;
    ask_output_free(job->notices);
    report_free(job->report);
    chat_free(job->chat);
    job->chat = NULL;
}

// With a prompt the line or row is a document, and without one it is the prompt.
static void send_turn(const Job *job, Str text) {
    const AskInput *input = job->batch->input;
    TurnRequest request = input->request;
    LIST(Attachment) attachments = {0};
    for (size_t i = 0; i < input->attachments.count; i++)
        LIST_PUSH(attachments, input->attachments.items[i]);
    if (input->prompt) {
        LIST_PUSH(attachments, (Attachment){"the input", text, .kind = ATTACHMENT_TEXT});
    } else {
        request.message = text;
        request.untyped = true;
    }
    request.attachments = attachments.items;
    request.attachment_count = attachments.count;
    chat_send(job->chat, &request);
    free(attachments.items);
}

static void start(Job *job) {
    Batch *batch = job->batch;
    char *place = xformat("%s %zu", unit(batch), job->index + 1);
    job->notices = ask_output_new(ASK_NOTICES, place);
    job->report = report_new();
    job->chat = chat_new(batch->engine, take_event, job);
    if (batch->input->may_read)
        chat_grant_reading(job->chat);
    batch->running++;
    Buffer row = buffer_make(BUFFER_DERIVED);
    if (batch->rows)
        ask_rows_describe(batch->rows, job->index, &row);
    send_turn(job, batch->rows ? buffer_str(&row) : job->line);
    buffer_free(&row);
    free(place);
}

static void print(Batch *batch, Str text) {
    meter_clear();
    if (batch->is_broken || file_write_descriptor(STDOUT_FILENO, text))
        return;
    batch->is_broken = true;
    if (errno != EPIPE)
        printable_printf(stderr, "chaperone: cannot write the answer: %s\n", strerror(errno));
}

static void print_ready(Batch *batch) {
    for (; batch->printed < batch->started && batch->jobs.items[batch->printed].is_done;
         batch->printed++) {
        print(batch, str(batch->jobs.items[batch->printed].result));
        free(batch->jobs.items[batch->printed].result);
    }
}

static void print_header(Batch *batch) {
    const CsvTable *table = &batch->rows->table;
    for (size_t i = 0; i < table->header; i++) {
        if (!csv_row_is_empty(&table->rows.items[i])) {
            fprintf(stderr, "chaperone: row %zu is taken as the header\n", table->header + 1);
            break;
        }
    }
    Buffer header = buffer_make(BUFFER_DERIVED);
    ask_rows_write_header(batch->rows, &header);
    print(batch, buffer_str(&header));
    buffer_free(&header);
}

static void start_more(Batch *batch, bool stops) {
    while (batch->started < batch->jobs.count && batch->running < batch->input->parallel) {
        Job *job = &batch->jobs.items[batch->started++];
        if (stops || !needs_turn(job))
            settle(job, NULL);
        else
            start(job);
    }
}

static void cancel_running(const Batch *batch) {
    for (size_t i = batch->printed; i < batch->started; i++)
        if (batch->jobs.items[i].chat)
            chat_cancel(batch->jobs.items[i].chat);
}

static void run_jobs(Batch *batch, Loop *loop, const bool *stopped) {
    const size_t *counts = batch->counts;
    bool stops = false;
    for (size_t shown = SIZE_MAX; batch->printed < batch->jobs.count;) {
        if (!stops && (*stopped || batch->is_broken)) {
            stops = true;
            cancel_running(batch);
        }
        start_more(batch, stops);
        print_ready(batch);
        const size_t ended = counts[EXIT_DONE] + counts[EXIT_GUARDED] + counts[EXIT_FAILED];
        if (ended != shown) {
            char *line = xformat("%zu of %zu", ended, batch->total);
            meter_draw(line);
            free(line);
            shown = ended;
        }
        if (batch->running && (stops || !batch->is_broken))
            loop_step(loop);
    }
}

ExitStatus ask_batch_run(Loop *loop, Engine *engine, const AskInput *input, const bool *stopped) {
    Batch batch = {.engine = engine,
                   .input = input,
                   .rows = input->mode == ASK_EACH_ROW ? &input->rows : NULL};
    list_jobs(&batch);
    if (batch.rows)
        print_header(&batch);
    run_jobs(&batch, loop, stopped);
    free(batch.jobs.items);
    const size_t *counts = batch.counts;
    meter_clear();
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%zu of %zu %ss done, %zu flagged or guarded, %zu failed\n",
                counts[EXIT_DONE], batch.total, unit(&batch), counts[EXIT_GUARDED],
                counts[EXIT_FAILED]);
    if (counts[EXIT_FAILED] || *stopped || batch.is_broken)
        return EXIT_FAILED;
    return counts[EXIT_GUARDED] ? EXIT_GUARDED : EXIT_DONE;
}
