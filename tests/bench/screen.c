// The chat screen on a short conversation and on a long one: the time until the last message is
// shown, and the CPU time of a key with its frame. The program runs in a pseudo-terminal.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "store/conversations.h"
#include "tests/support/process.h"

enum { KEYS = 500, RUNS = 5 };

static const char reply[] =
    "## Tides\n\nThe **moon** pulls the sea, and the *sun* helps. Twice a day the water climbs the "
    "harbour wall, and twice a day it leaves the boats on the mud.\n\n- spring tides come at full "
    "moon\n- neap tides come between\n\n```c\nint height(int hour) { return table[hour % 12]; "
    "}\n```\n";

typedef struct {
    double opening_ms, cpu_ms;
} Cost;

static void store_conversation(const char *path, int messages) {
    Store *store = store_open(path, NULL);
    Conversation conversation = {.frontend = FRONTEND_CHAT, .title = "Tides"};
    assert_true(store && conversation_add(store, &conversation, NULL));
    for (int i = 1; i <= messages; i++) {
        Message message = {.conversation = conversation.id,
                           .role = i % 2 ? ROLE_USER : ROLE_ASSISTANT,
                           .text = i % 2 ? "Why are there two tides a day?" : reply};
        if (i == messages)
            message.text = "Finis.";
        assert_true(message_add(store, &message, NULL));
    }
    store_close(store);
}

static pid_t start(const Rig *rig, const char *database, int *terminal) {
    *terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(*terminal >= 0 && grantpt(*terminal) == 0 && unlockpt(*terminal) == 0);
    const int side = open(ptsname(*terminal), O_RDWR | O_NOCTTY);
    ioctl(side, TIOCSWINSZ, &(struct winsize){.ws_row = 30, .ws_col = 100});
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(side, STDIN_FILENO);
        dup2(side, STDOUT_FILENO);
        setenv("TERM", "xterm-256color", 1);
        setenv("XDG_CONFIG_HOME", rig->home, 1);
        execl(process_program(), "chaperone", "--continue", "--db", database, "--url", rig->url,
              "--workspace", rig->workspace, NULL);
        _exit(127);
    }
    close(side);
    return pid;
}

static void read_until(int terminal, const char *text) {
    Buffer seen = buffer_make(BUFFER_DERIVED);
    do {
        char bytes[16 * KIB];
        const ssize_t length = read(terminal, bytes, sizeof bytes);
        assert_true(length > 0);
        buffer_add(&seen, (Str){bytes, (size_t)length});
    } while (!strstr(buffer_text(&seen), text));
    buffer_free(&seen);
}

// Each key is sent once the last one has been drawn, so each costs a frame.
static Cost run(const Rig *rig, const char *database, int keys) {
    int terminal = -1;
    const int64_t started = clock_steady_ms();
    const pid_t pid = start(rig, database, &terminal);
    read_until(terminal, "Finis.");
    const int64_t opened = clock_steady_ms();
    for (int i = 0; i < keys; i++) {
        assert_int_equal(write(terminal, i % 2 ? "\x7f" : "~", 1), 1);
        read_until(terminal, i % 2 ? "Message" : "~");
    }
    kill(pid, SIGKILL);
    struct rusage usage;
    wait4(pid, NULL, 0, &usage);
    close(terminal);
    return (Cost){(double)(opened - started),
                  1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec)};
}

static Cost best_run(const Rig *rig, const char *database, int keys) {
    Cost best = run(rig, database, keys);
    for (int i = 1; i < RUNS; i++) {
        const Cost cost = run(rig, database, keys);
        best.opening_ms = cost.opening_ms < best.opening_ms ? cost.opening_ms : best.opening_ms;
        best.cpu_ms = cost.cpu_ms < best.cpu_ms ? cost.cpu_ms : best.cpu_ms;
    }
    return best;
}

int main(void) {
    static const int sizes[] = {50, 5000};
    printf("chat screen, 100x30, best of %d runs\n", RUNS);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        Rig *rig = rig_new(NULL);
        char *database = rig_path(rig, "../log.db");
        store_conversation(database, sizes[i]);
        const Cost opening = best_run(rig, database, 0);
        const Cost typing = best_run(rig, database, KEYS);
        printf("  %4d messages: shown in %3.0f ms (%.0f ms of CPU); a key and its frame %.2f ms\n",
               sizes[i], opening.opening_ms, opening.cpu_ms,
               (typing.cpu_ms - opening.cpu_ms) / KEYS);
        free(database);
        rig_free(rig);
    }
    return 0;
}
