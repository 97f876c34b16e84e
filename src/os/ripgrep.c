#include "os/ripgrep.h"

#include <errno.h>

#include "os/child.h"
#include "os/stoppable.h"

enum { RIPGREP_TIME_LIMIT_MS = 60000 };

typedef struct {
    const RipgrepQuery *query;
    Buffer pending; // the start of a line
    bool is_over, failed;
    Error *error;
} Run;

static Strings make_command(const RipgrepQuery *query) {
    static const char *const always[] = {
        "rg",           "--no-config", "--no-messages", "--no-require-git", "--color=never",
        "--glob=!.git", "--glob=!*\n*"};
    static const char *const searching[] = {
        "--null", "--with-filename",   "--no-heading",          "--line-number",
        "--crlf", "--max-columns=300", "--max-columns-preview", "--smart-case"};
    Strings command = {0};
    for (size_t i = 0; i < COUNT(always); i++)
        strings_add(&command, str(always[i]));
    if (query->with_hidden)
        strings_add(&command, STR("--hidden"));
    // Unlike --glob, a type does not bring back what is ignored.
    if (query->names) {
        strings_addf(&command, "--type-add=wanted:%s", query->names);
        strings_add(&command, STR("--type=wanted"));
    }
    for (size_t i = 0; query->pattern && i < COUNT(searching); i++)
        strings_add(&command, str(searching[i]));
    if (query->pattern)
        strings_addf(&command, "--regexp=%s", query->pattern);
    else
        strings_add(&command, STR("--files"));
    if (!query->paths)
        strings_add(&command, STR("."));
    for (size_t i = 0; query->paths && i < query->paths->count; i++)
        strings_addf(&command, "./%s", query->paths->items[i]);
    return command;
}

// The line ends in a NUL. That of a match has another after its path; a remark on a binary file
// has none.
static void take_line(Run *run, Str line) {
    const size_t path_length = strlen(line.data);
    if (run->query->pattern && path_length == line.length)
        return;
    const char *path = line.data;
    while (str_starts(str(path), STR("./")))
        path += 2;
    Str match = str_from(line, path_length + 1);
    match.length -= str_ends(match, STR("\r"));
    run->is_over = !run->query->take(run->query->context, path, match);
}

static void take_output(void *context, Str bytes) {
    Run *run = context;
    buffer_add(&run->pending, bytes);
    size_t at = 0;
    while (!run->is_over && at < run->pending.length) {
        char *start = run->pending.data + at;
        char *end = memchr(start, '\n', run->pending.length - at);
        if (!end)
            break;
        *end = '\0';
        take_line(run, (Str){start, (size_t)(end - start)});
        at += (size_t)(end - start) + 1;
    }
    buffer_drop_front(&run->pending, at);
}

// Status 2 with no message stands for a file that could not be read.
static void take_end(void *context, const ChildEnd *end) {
    Run *run = context;
    const Str complaint = str_trim(end->errors);
    if (end->fate != CHILD_EXITED)
        run->failed = !FAIL(run->error, "ripgrep %s", end->words);
    else if (end->code > 1 && complaint.length)
        run->failed = !FAIL(run->error, "%.*s", STR_ARGS(complaint));
    run->is_over = true;
}

bool ripgrep_run(const RipgrepQuery *query, Error *error) {
    Loop *loop = loop_new();
    Run run = {query, .pending = buffer_make(BUFFER_DERIVED), .error = error};
    Strings command = make_command(query);
    const ChildSetup setup = {.command = &command,
                              .folder = query->folder,
                              .time_limit_ms = RIPGREP_TIME_LIMIT_MS,
                              .heard = take_output,
                              .ended = take_end,
                              .context = &run};
    Child *child = child_start(loop, &setup, error);
    if (!child && errno == ENOENT)
        error_set(error, "searching needs rg, which is not in PATH; install ripgrep");
    if (child)
        stoppable_run_until(loop, &run.is_over, query->stop);
    const bool ok = child && !run.failed;
    child_free(child);
    loop_free(loop);
    buffer_free(&run.pending);
    strings_free(&command);
    return ok;
}
