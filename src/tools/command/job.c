#include "tools/command/job.h"

#include "base/text.h"
#include "document/excerpt.h"

// A longer line is passed on in pieces.
#define JOB_LINE_LIMIT (16 * KIB)

struct Job {
    Child *child;
    JobSink sink;
    int (*task)(void *context);
    void *task_context;
    Buffer pending; // the start of a line
    Buffer output;
    size_t received;
    char *words;
};

// The length of the colour or cursor code at the start of `bytes`, or 0.
static size_t escape_length(Str bytes) {
    if (!str_starts(bytes, STR("\033[")))
        return 0;
    size_t at = 2;
    while (at < bytes.length && bytes.data[at] >= '0' && bytes.data[at] <= '?')
        at++;
    return at < bytes.length && bytes.data[at] >= '@' && bytes.data[at] <= '~' ? at + 1 : 0;
}

void job_clean_output(Str bytes, Buffer *out) {
    size_t copied = 0;
    for (size_t at = 0; at < bytes.length; at++) {
        const bool is_return = bytes.data[at] == '\r';
        const size_t escape = bytes.data[at] == '\033' ? escape_length(str_from(bytes, at)) : 0;
        if (!is_return && !escape)
            continue;
        excerpt_make_valid(str_slice(bytes, copied, at), out);
        if (is_return && !str_starts(str_from(bytes, at), STR("\r\n")))
            buffer_add_char(out, '\n');
        copied = at + size_max(escape, 1);
        at = copied - 1;
    }
    excerpt_make_valid(str_from(bytes, copied), out);
}

static void pass_on(Job *job, size_t length) {
    if (!length)
        return;
    const size_t before = job->output.length;
    job_clean_output(str_slice(buffer_str(&job->pending), 0, length), &job->output);
    buffer_drop_front(&job->pending, length);
    job->sink.output(job->sink.context, str_from(buffer_str(&job->output), before));
}

// Takes `words`.
static void finish(Job *job, bool succeeded, char *words) {
    pass_on(job, job->pending.length);
    job->words = words;
    job->sink.ended(job->sink.context, &(JobEnd){succeeded, words, buffer_str(&job->output)});
}

// A return at the very end may yet be followed by its newline.
static size_t whole_lines(Str bytes) {
    size_t length = bytes.length - str_ends(bytes, STR("\r"));
    while (length && bytes.data[length - 1] != '\n' && bytes.data[length - 1] != '\r')
        length--;
    if (length || bytes.length <= JOB_LINE_LIMIT)
        return length;
    return text_head(bytes, bytes.length - 1).length;
}

static void take_output(void *context, Str bytes) {
    Job *job = context;
    buffer_add(&job->pending, str_slice(bytes, 0, JOB_OUTPUT_LIMIT - job->received));
    job->received += bytes.length;
    pass_on(job, whole_lines(buffer_str(&job->pending)));
    if (job->received > JOB_OUTPUT_LIMIT) {
        child_dismiss(job->child);
        finish(job, false,
               xformat("was stopped after writing more than %zu MiB", JOB_OUTPUT_LIMIT / MIB));
    }
}

static void take_end(void *context, const ChildEnd *end) {
    const bool has_own_words = end->fate == CHILD_EXITED && end->errors.length;
    finish(context, end->fate == CHILD_EXITED && end->code == 0 && !has_own_words,
           has_own_words ? str_copy(end->errors) : xstrdup(end->words));
}

static int run_task(void *context) {
    const Job *job = context;
    return job->task(job->task_context);
}

Job *job_start(Loop *loop, ChildSetup setup, JobSink sink, Error *error) {
    Job *job = xcalloc(1, sizeof *job);
    *job = (Job){.sink = sink,
                 .task = setup.task,
                 .task_context = setup.context,
                 .pending = buffer_make(BUFFER_DERIVED),
                 .output = buffer_make(BUFFER_DERIVED)};
    setup.merge_errors = !setup.task;
    setup.task = setup.task ? run_task : NULL;
    setup.heard = take_output;
    setup.ended = take_end;
    setup.context = job;
    job->child = child_start(loop, &setup, error);
    if (job->child)
        return job;
    job_free(job);
    return NULL;
}

void job_wait(Job *job) {
    child_wait(job->child);
}

void job_free(Job *job) {
    if (!job)
        return;
    child_free(job->child);
    buffer_free(&job->pending);
    buffer_free(&job->output);
    free(job->words);
    free(job);
}
