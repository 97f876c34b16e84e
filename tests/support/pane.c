#include "tests/support/pane.h"

#include <signal.h>
#include <stdio.h>

enum { LOOK_EVERY_MS = 20, REACTION_MS = 2000 };

struct Pane {
    Rig *rig;
    char *socket;
    size_t slot; // of the tmux server, in the rig's pids
};

static const char settings[] = "set -g status off\n"
                               "set -g remain-on-exit on\n"
                               "set -gq remain-on-exit-format ''\n"
                               "set -s escape-time 0\n"
                               "set -g default-terminal screen-256color\n";

static const char *run_tmux(Pane *pane, const char *const *first, const char *const *more,
                            const char *input) {
    const char *const *const parts[] = {
        WORDS("tmux", "-u", "-f", "{home}/tmux.conf", "-S", pane->socket), first, more};
    LIST(const char *) command = {0};
    for (size_t i = 0; i < COUNT(parts); i++)
        for (const char *const *word = parts[i]; word && *word; word++)
            LIST_PUSH(command, *word);
    LIST_PUSH(command, NULL);
    Process *tmux = process_start_other(pane->rig, command.items, input);
    free(command.items);
    assert_exit(tmux, 0);
    return process_out(tmux);
}

const char *pane_tmux(Pane *pane, const char *const *command) {
    return run_tmux(pane, command, NULL, NULL);
}

const char *pane_query(Pane *pane, const char *format) {
    char *line = (char *)pane_tmux(pane, WORDS("display-message", "-p", format));
    if (*line)
        line[strlen(line) - 1] = '\0';
    return line;
}

static int query_number(Pane *pane, const char *format) {
    return (int)strtol(pane_query(pane, format), NULL, 10);
}

// Serves until it is time to look at the screen again, or fails.
static void pause_or_fail(Pane *pane, int64_t since_ms, const char *wanted, const char *text) {
    for (const int64_t until = clock_steady_ms() + LOOK_EVERY_MS; clock_steady_ms() < until;) {
        if (!rig_serve(pane->rig, since_ms)) {
            fprintf(stderr, "--- the screen\n%s---\n", pane_text(pane));
            fail_msg("waited in vain for %s%s", wanted, text);
        }
    }
}

static Pane *open_pane(Rig *rig, int columns, int rows, const char *program,
                       const char *const *arguments) {
    Pane *pane = xcalloc(1, sizeof *pane);
    *pane = (Pane){.rig = rig, .socket = xformat("%s/tmux-%zu", rig->home, rig->pids.count)};
    rig_write(rig, "../tmux.conf", str(settings));
    char *width = xformat("%d", columns);
    char *height = xformat("%d", rows);
    // Given more than one word, tmux runs the command without a shell.
    run_tmux(pane, WORDS("new-session", "-d", "-x", width, "-y", height, "env", program), arguments,
             NULL);
    free(width);
    free(height);
    const int server = query_number(pane, "#{pid}");
    pane->slot = rig->pids.count;
    LIST_PUSH(rig->pids, server);
    for (const int64_t since_ms = clock_steady_ms(); str_trim(str(pane_text(pane))).length == 0;)
        pause_or_fail(pane, since_ms, "a first frame", "");
    return pane;
}

Pane *pane_open(Rig *rig, int columns, int rows, const char *const *arguments) {
    return open_pane(rig, columns, rows, process_program(), arguments);
}

Pane *pane_open_other(Rig *rig, int columns, int rows, const char *const *command) {
    return open_pane(rig, columns, rows, command[0], command + 1);
}

// The program is asked to end first, so that a sanitizer has its say before the rig is checked.
void pane_close(Pane *pane) {
    if (!query_number(pane, "#{pane_dead}")) {
        kill(pane_pid(pane), SIGHUP);
        pane_status(pane);
    }
    pane_tmux(pane, WORDS("kill-server"));
    pane->rig->pids.items[pane->slot] = 0;
    free(pane->socket);
    free(pane);
}

// Without this, a test that waits for a turn to end could go on before it has begun. Input that
// changes nothing only costs the time.
static void await_reaction(Pane *pane, const char *before) {
    const int64_t since_ms = clock_steady_ms();
    while (strcmp(pane_text(pane), before) == 0 && clock_steady_ms() < since_ms + REACTION_MS)
        rig_serve(pane->rig, since_ms);
}

void pane_keys(Pane *pane, const char *const *names) {
    for (; *names; names++) {
        const char *before = strcmp(*names, "Enter") == 0 ? pane_text(pane) : NULL;
        pane_tmux(pane, WORDS("send-keys", *names));
        if (before)
            await_reaction(pane, before);
    }
}

// Through a buffer, as tmux limits the length of a command and reads a last semicolon as syntax.
static void send_text(Pane *pane, const char *text, const char *option) {
    if (*text)
        run_tmux(pane, WORDS("load-buffer", "-", ";", "paste-buffer", "-d", option), NULL, text);
}

void pane_type(Pane *pane, const char *text) {
    char *filled = rig_fill(pane->rig, text);
    send_text(pane, filled, "-r");
    free(filled);
}

void pane_say(Pane *pane, const char *text) {
    const char *before = pane_text(pane);
    pane_type(pane, text);
    if (*text)
        await_reaction(pane, before);
    PANE_KEYS(pane, "Enter");
}

void pane_paste(Pane *pane, const char *text) {
    send_text(pane, text, "-p");
}

void pane_resize(Pane *pane, int columns, int rows) {
    char *width = xformat("%d", columns);
    char *height = xformat("%d", rows);
    pane_tmux(pane, WORDS("resize-window", "-x", width, "-y", height));
    free(width);
    free(height);
}

const char *pane_text(Pane *pane) {
    return pane_tmux(pane, WORDS("capture-pane", "-p"));
}

const char *pane_styled_text(Pane *pane) {
    return pane_tmux(pane, WORDS("capture-pane", "-p", "-e"));
}

static const char *wait_until(Pane *pane, const char *text, bool is_shown) {
    for (const int64_t since_ms = clock_steady_ms();;) {
        const char *screen = pane_text(pane);
        if ((strstr(screen, text) != NULL) == is_shown)
            return screen;
        pause_or_fail(pane, since_ms, is_shown ? "the screen to show " : "the screen to lose ",
                      text);
    }
}

const char *pane_wait(Pane *pane, const char *text) {
    return wait_until(pane, text, true);
}

const char *pane_wait_gone(Pane *pane, const char *text) {
    return wait_until(pane, text, false);
}

int pane_pid(Pane *pane) {
    return query_number(pane, "#{pane_pid}");
}

int pane_status(Pane *pane) {
    for (const int64_t since_ms = clock_steady_ms();
         !*pane_query(pane, "#{pane_dead_status}#{pane_dead_signal}");) {
        // tmux 3.3 can miss the signal that its pane's program has ended.
        kill(pane->rig->pids.items[pane->slot], SIGCHLD);
        pause_or_fail(pane, since_ms, "the program to end", "");
    }
    const int signal = query_number(pane, "#{pane_dead_signal}");
    return signal ? 128 + signal : query_number(pane, "#{pane_dead_status}");
}
