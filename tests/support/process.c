#include "tests/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/printable.h"
#include "tests/support/server/script.h"

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

typedef struct {
    Loop *loop;
    int descriptor; // -1 once closed
    Buffer text;
} Stream;

struct Process {
    Rig *rig;
    size_t slot; // in the rig's pids
    int pid, status;
    bool has_ended;
    Stream in, out, err;
};

static void close_stream(Stream *stream) {
    if (stream->descriptor >= 0) {
        loop_unwatch(stream->loop, stream->descriptor);
        close(stream->descriptor);
    }
    stream->descriptor = -1;
}

static void drain(void *context, int descriptor, unsigned ready) {
    (void)ready;
    Stream *stream = context;
    char bytes[65536];
    ssize_t length = 0;
    while ((length = read(descriptor, bytes, sizeof bytes)) > 0)
        buffer_add(&stream->text, (Str){bytes, (size_t)length});
    if (length == 0)
        close_stream(stream);
}

static void feed(void *context, int descriptor, unsigned ready) {
    (void)ready;
    Stream *stream = context;
    const ssize_t length = write(descriptor, buffer_text(&stream->text), stream->text.length);
    if (length > 0)
        buffer_drop_front(&stream->text, (size_t)length);
    if (stream->text.length == 0 || (length < 0 && errno != EAGAIN))
        close_stream(stream);
}

// Returns the child's end of the pipe.
static int open_stream(Stream *stream, Loop *loop, LoopInterest ours) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const bool reads = ours == LOOP_READ;
    *stream = (Stream){loop, ends[reads ? 0 : 1], buffer_make(BUFFER_DERIVED)};
    fcntl(stream->descriptor, F_SETFL, O_NONBLOCK);
    loop_watch(loop, stream->descriptor, ours, reads ? drain : feed, stream);
    return ends[reads ? 1 : 0];
}

static void become(Rig *rig, Strings *command, const int streams[3]) {
    for (int i = 0; i < 3; i++)
        dup2(streams[i], i);
    setsid();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    LIST_PUSH(rig->environment, NULL);
    LIST_PUSH(*command, NULL);
    environ = rig->environment.items;
    if (command->items[0] && chdir(rig->workspace) == 0)
        execvp(command->items[0], command->items);
    perror(command->items[0]);
    _exit(127);
}

static Process *start(Rig *rig, const char *program, const char *const *arguments,
                      const char *input) {
    Strings command = {0};
    strings_add(&command, str(program));
    for (; *arguments; arguments++)
        LIST_PUSH(command, rig_fill(rig, *arguments));
    Process *process = xcalloc(1, sizeof *process);
    *process = (Process){.rig = rig, .slot = rig->pids.count, .in = {.descriptor = -1}};
    const int streams[] = {input ? open_stream(&process->in, rig->loop, LOOP_WRITE)
                                 : open("/dev/null", O_RDONLY | O_CLOEXEC),
                           open_stream(&process->out, rig->loop, LOOP_READ),
                           open_stream(&process->err, rig->loop, LOOP_READ)};
    if (input)
        buffer_add(&process->in.text, str(input));
    process->pid = fork();
    if (process->pid == 0)
        become(rig, &command, streams);
    assert_true(process->pid > 0);
    for (size_t i = 0; i < COUNT(streams); i++)
        close(streams[i]);
    strings_free(&command);
    LIST_PUSH(rig->pids, process->pid);
    LIST_PUSH(rig->processes, process);
    return process;
}

const char *process_program(void) {
    const char *program = getenv("CHAPERONE");
    if (!program || *program != '/')
        fail_msg("set CHAPERONE to the full path of the built program");
    return program;
}

Process *process_start(Rig *rig, const char *const *arguments, const char *input) {
    return start(rig, process_program(), arguments, input);
}

Process *process_start_other(Rig *rig, const char *const *command, const char *input) {
    return start(rig, command[0], command + 1, input);
}

Process *process_run(Rig *rig, const char *const *arguments, const char *input) {
    Process *process = process_start(rig, arguments, input);
    process_status(process);
    return process;
}

bool process_has_ended(Process *process) {
    int status = 0;
    if (process->has_ended || waitpid(process->pid, &status, WNOHANG) != process->pid)
        return process->has_ended;
    process->has_ended = true;
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    process->rig->pids.items[process->slot] = 0;
    Stream *const streams[] = {&process->in, &process->out, &process->err};
    for (size_t i = 0; i < COUNT(streams); i++) {
        if (i > 0 && streams[i]->descriptor >= 0)
            drain(streams[i], streams[i]->descriptor, LOOP_READ);
        close_stream(streams[i]);
    }
    return true;
}

void process_show(const Process *process) {
    printable_printf(stderr, "--- standard output\n%.4000s\n--- standard error\n%.4000s\n---\n",
                     process_out(process), process_err(process));
}

int process_status(Process *process) {
    for (const int64_t since_ms = clock_steady_ms(); !process_has_ended(process);) {
        if (!rig_serve(process->rig, since_ms)) {
            process_show(process);
            fail_msg("the program did not end");
        }
    }
    return process->status;
}

void process_wait_for(Process *process, const char *text) {
    for (const int64_t since_ms = clock_steady_ms();;) {
        const bool had_ended = process_has_ended(process);
        if (strstr(process_out(process), text) || strstr(process_err(process), text))
            return;
        if (had_ended || !rig_serve(process->rig, since_ms)) {
            process_show(process);
            fail_msg("the program did not print \"%s\"", text);
        }
    }
}

const char *process_out(const Process *process) {
    return buffer_text(&process->out.text);
}

const char *process_err(const Process *process) {
    return buffer_text(&process->err.text);
}

int process_pid(const Process *process) {
    return process->pid;
}

void process_close_out(Process *process) {
    close_stream(&process->out);
}

void assert_exit(Process *process, int status) {
    if (process_status(process) != status) {
        process_show(process);
        fail_msg("the exit status is %d, not %d", process->status, status);
    }
}

bool process_logged(Rig *rig, const char *guard_and_outcome) {
    Process *log = RUN(rig, "log", "--json");
    assert_exit(log, 0);
    bool found = false;
    Str line;
    for (Str rest = str(process_out(log)); !found && str_split(&rest, '\n', &line);) {
        cJSON *verdict = cJSON_ParseWithLength(line.data, line.length);
        char *words = xformat("%s %s", script_text(verdict, "guard", ""),
                              script_text(verdict, "outcome", ""));
        found = strcmp(words, guard_and_outcome) == 0;
        free(words);
        cJSON_Delete(verdict);
    }
    return found;
}

void process_free(Process *process) {
    if (!process_has_ended(process))
        kill(process->pid, SIGKILL);
    process_status(process);
    buffer_free(&process->in.text);
    buffer_free(&process->out.text);
    buffer_free(&process->err.text);
    free(process);
}
