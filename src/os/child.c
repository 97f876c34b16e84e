#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "os/environment.h"
#include "os/supervisor.h"
#include "os/worker.h"

#define CHILD_INPUT_LIMIT (128 * MIB)
#define CHILD_ERRORS_KEPT (2 * KIB)
#define BLOCK_SIZE (64 * KIB)

enum { CHILD_START_LIMIT_MS = 20000 };

typedef enum { INPUT, OUTPUT, ERRORS, LINE, CHANNEL_COUNT } Channel;

struct Child {
    Loop *loop;
    ChildSetup setup;
    pid_t supervisor;
    int channels[CHANNEL_COUNT]; // our ends; -1 once closed
    Buffer input, output, errors;
    size_t sent;
    bool input_ended;
    Timer timer;
    char *words;
};

static void close_channel(Child *child, Channel channel) {
    if (child->channels[channel] < 0)
        return;
    loop_unwatch(child->loop, child->channels[channel]);
    close(child->channels[channel]);
    child->channels[channel] = -1;
}

static char *describe(const Child *child, const ChildEnd *end) {
    if (end->fate == CHILD_EXITED)
        return xformat("ended with status %d", end->code);
    if (end->fate == CHILD_KILLED)
        return xformat("was killed by signal %d", end->code);
    if (end->fate == CHILD_TIMED_OUT)
        return xformat("was stopped at its time limit of %g s", child->setup.time_limit_ms / 1e3);
    char *limit = text_size(child->setup.output_limit);
    char *words = xformat("was stopped after writing more than %s", limit);
    free(limit);
    return words;
}

static void finish(Child *child, ChildFate fate, int code) {
    child_dismiss(child);
    ChildEnd end = {fate, code, NULL, buffer_str(&child->output), buffer_str(&child->errors)};
    end.words = child->words = describe(child, &end);
    child->setup.ended(child->setup.context, &end);
}

// Empty if nothing is there now. At the end the channel is closed.
static Str read_block(Child *child, Channel channel, char block[BLOCK_SIZE]) {
    if (child->channels[channel] < 0)
        return STR("");
    const ssize_t length = read(child->channels[channel], block, BLOCK_SIZE);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        close_channel(child, channel);
    return (Str){block, length > 0 ? (size_t)length : 0};
}

static void take_errors(void *context, int descriptor, unsigned ready) {
    (void)descriptor, (void)ready;
    Child *child = context;
    char block[BLOCK_SIZE];
    buffer_add(&child->errors, read_block(child, ERRORS, block));
    if (child->errors.length > CHILD_ERRORS_KEPT)
        buffer_drop_front(&child->errors, child->errors.length - CHILD_ERRORS_KEPT);
}

static void take_output(void *context, int descriptor, unsigned ready) {
    (void)descriptor, (void)ready;
    Child *child = context;
    char block[BLOCK_SIZE];
    const Str bytes = read_block(child, OUTPUT, block);
    const size_t room = child->output.limit - child->output.length;
    if (child->setup.heard) {
        child->setup.heard(child->setup.context, bytes);
        return;
    }
    buffer_add(&child->output, str_slice(bytes, 0, room));
    if (bytes.length > room)
        finish(child, CHILD_FLOODED, 0);
}

static bool is_readable(int descriptor, int wait_ms) {
    struct pollfd polled = {.fd = descriptor, .events = POLLIN};
    int ready = 0;
    while (descriptor >= 0 && (ready = poll(&polled, 1, wait_ms)) < 0 && errno == EINTR)
        continue;
    return ready > 0;
}

// The pipes are not read to their end, since a process that left the group may hold them open.
static void take_status(void *context, int descriptor, unsigned ready) {
    Child *child = context;
    if (is_readable(child->channels[OUTPUT], 0))
        return;
    take_errors(child, descriptor, ready);
    int status = 0;
    if (read(descriptor, &status, sizeof status) != sizeof status)
        finish(child, CHILD_KILLED, SIGKILL);
    else if (WIFEXITED(status))
        finish(child, CHILD_EXITED, WEXITSTATUS(status));
    else
        finish(child, CHILD_KILLED, WTERMSIG(status));
}

static void time_out(void *context) {
    finish(context, CHILD_TIMED_OUT, 0);
}

static void give_input(void *context, int descriptor, unsigned ready) {
    (void)ready;
    Child *child = context;
    const Str rest = str_from(buffer_str(&child->input), child->sent);
    const ssize_t written = write(descriptor, rest.data, rest.length);
    const bool broken = written < 0 && errno != EAGAIN && errno != EINTR;
    child->sent += written > 0 ? (size_t)written : 0;
    if (child->sent < child->input.length && !broken)
        return;
    buffer_free(&child->input);
    child->sent = 0;
    loop_unwatch(child->loop, descriptor);
    if (broken || child->input_ended)
        close_channel(child, INPUT);
}

bool child_send(Child *child, Str bytes) {
    if (child->channels[INPUT] < 0)
        return true; // it has stopped reading, and its end will be reported
    loop_watch(child->loop, child->channels[INPUT], LOOP_WRITE, give_input, child);
    return buffer_add(&child->input, bytes);
}

void child_end_input(Child *child) {
    child->input_ended = true;
    child_send(child, STR(""));
}

// Returns the child's end, or -1.
static int open_channel(Child *child, Channel channel) {
    const ChildSetup *setup = &child->setup;
    const bool wanted = channel == INPUT ? setup->takes_input : channel == LINE || !setup->detached;
    if (!wanted)
        return open("/dev/null", O_RDWR | O_CLOEXEC);
    int ends[2];
    if ((channel == LINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return -1;
    const int ours = child->channels[channel] = ends[channel == INPUT];
    fcntl(ours, F_SETFD, FD_CLOEXEC);
    if (channel != LINE)
        fcntl(ours, F_SETFL, O_NONBLOCK);
    return ends[channel != INPUT];
}

static pid_t start_supervisor(const ChildSetup *setup, const int theirs[CHANNEL_COUNT]) {
    Strings variables = setup->bare ? environment_bare(setup->variables)
                                    : environment_for_child(setup->withheld, setup->variables);
    LIST_PUSH(variables, NULL);
    char **arguments = xcalloc(setup->command->count + 1, sizeof *arguments);
    memcpy(arguments, setup->command->items, setup->command->count * sizeof *arguments);
    const pid_t supervisor = supervisor_start(&(SupervisorSetup){
        .arguments = arguments,
        .variables = variables.items,
        .task = setup->task,
        .context = setup->context,
        .folder = setup->folder,
        .streams = {theirs[INPUT], theirs[OUTPUT], theirs[setup->merge_errors ? OUTPUT : ERRORS]},
        .line = theirs[LINE],
        .ends_with_input = setup->takes_input && setup->heard,
        .detached = setup->detached,
    });
    free(arguments);
    strings_free(&variables);
    return supervisor;
}

// Returns errno, or 0 once the program runs.
static int launch(Child *child) {
    int theirs[CHANNEL_COUNT];
    int failure = 0;
    for (Channel channel = INPUT; channel < CHANNEL_COUNT; channel++) {
        theirs[channel] = open_channel(child, channel);
        failure = theirs[channel] < 0 ? errno : failure;
    }
    if (!failure) {
        child->supervisor = start_supervisor(&child->setup, theirs);
        failure = child->supervisor < 0 ? errno : 0;
    }
    for (Channel channel = INPUT; channel < CHANNEL_COUNT; channel++)
        if (theirs[channel] >= 0)
            close(theirs[channel]);
    // The program may stop or kill its supervisor before that has said a word.
    if (!failure && (!is_readable(child->channels[LINE], CHILD_START_LIMIT_MS) ||
                     read(child->channels[LINE], &failure, sizeof failure) != sizeof failure))
        failure = ECHILD;
    return failure;
}

Child *child_start(Loop *loop, const ChildSetup *setup, Error *error) {
    Child *child = xcalloc(1, sizeof *child);
    *child = (Child){.loop = loop,
                     .setup = *setup,
                     .channels = {-1, -1, -1, -1},
                     .input = buffer_make(CHILD_INPUT_LIMIT),
                     .output = buffer_make(setup->output_limit),
                     .errors = buffer_make(CHILD_ERRORS_KEPT + BLOCK_SIZE)};
    const int failure = launch(child);
    if (failure) {
        error_set(error, "cannot run %s: %s", setup->command->items[0],
                  failure == ENOENT ? "it is not installed, or not in PATH" : strerror(failure));
        child_free(child);
        errno = failure;
        return NULL;
    }
    if (!setup->detached) {
        loop_watch(loop, child->channels[OUTPUT], LOOP_READ, take_output, child);
        loop_watch(loop, child->channels[ERRORS], LOOP_READ, take_errors, child);
    }
    loop_watch(loop, child->channels[LINE], LOOP_READ, take_status, child);
    if (setup->time_limit_ms)
        loop_start_timer(loop, &child->timer, setup->time_limit_ms, time_out, child);
    return child;
}

void child_dismiss(Child *child) {
    loop_stop_timer(child->loop, &child->timer);
    for (Channel channel = INPUT; channel < LINE; channel++)
        close_channel(child, channel);
    if (child->channels[LINE] >= 0) {
        loop_unwatch(child->loop, child->channels[LINE]);
        shutdown(child->channels[LINE], SHUT_WR);
    }
}

void child_wait(Child *child) {
    if (child->supervisor <= 0)
        return;
    // The supervisor may have been stopped or killed, so the last word is ours.
    is_readable(child->channels[LINE], SUPERVISOR_INPUT_GRACE_MS + 2 * SUPERVISOR_SIGNAL_GRACE_MS);
    kill(child->setup.detached ? child->supervisor : -child->supervisor, SIGKILL);
    while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    child->supervisor = 0;
}

void child_free(Child *child) {
    if (!child)
        return;
    child_dismiss(child);
    child_wait(child);
    close_channel(child, LINE);
    buffer_free(&child->input);
    buffer_free(&child->output);
    buffer_free(&child->errors);
    free(child->words);
    free(child);
}

static void wait_for_child(void *child) {
    child_wait(child);
}

static void free_child(void *child) {
    child_free(child);
}

void child_abandon(Child *child) {
    if (!child)
        return;
    child_dismiss(child);
    worker_start_detached(child->loop, wait_for_child, free_child, child);
}

typedef struct {
    const char *program;
    Buffer *output;
    Error *error;
    int status;
    bool has_ended;
} BlockingRun;

static void take_end(void *context, const ChildEnd *end) {
    BlockingRun *run = context;
    buffer_add(run->output, end->output);
    if (end->fate == CHILD_EXITED)
        run->status = end->code;
    else
        error_set(run->error, "%s %s", run->program, end->words);
    run->has_ended = true;
}

int child_run(const ChildSetup *setup, Buffer *output, Error *error) {
    BlockingRun run = {setup->command->items[0], output, error, .status = -1};
    ChildSetup own = *setup;
    own.output_limit = output->limit - output->length;
    own.heard = NULL;
    own.ended = take_end;
    own.context = &run;
    Loop *loop = loop_new();
    Child *child = child_start(loop, &own, error);
    const int failure = child ? 0 : errno;
    if (child && own.takes_input) {
        child_send(child, own.input);
        child_end_input(child);
    }
    if (child)
        loop_run_until(loop, &run.has_ended);
    child_free(child);
    loop_free(loop);
    errno = failure;
    return run.status;
}
