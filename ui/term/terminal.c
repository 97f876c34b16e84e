#include "ui/term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "os/file.h"
#include "ui/term/crash_handler.h"
#include "ui/term/surface.h"

// Bracketed paste, and the mouse wheel as arrow keys.
#define MODES_ON "\x1b[?2004h\x1b[?1007h"
#define MODES_OFF "\x1b[?2004l\x1b[?1007l"
// What endwin would do: plain text, a cursor, and the shell's own screen.
#define CRASH_RESET MODES_OFF "\x1b[0m\x1b[?25h\x1b[?1049l"

enum { FRAME_MS = 40, ESCAPE_WAIT_MS = 25 };

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

typedef struct {
    const ViewKind *kind;
    void *self;
} View;

struct Terminal {
    Loop *loop;
    SCREEN *screen;
    Surface surface;
    LIST(View) views;
    KeyReader keys;
    Timer frame, escape_wait;
    int64_t drawn_at;
    bool quitting;
};

static void draw(void *context) {
    Terminal *terminal = context;
    Surface *surface = &terminal->surface;
    size_t first = terminal->views.count;
    while (first > 0 && terminal->views.items[--first].kind->overlay)
        continue;
    erase();
    for (size_t i = first; i < terminal->views.count; i++) {
        const View view = terminal->views.items[i];
        surface->shows_cursor = false;
        view.kind->draw(view.self, (Canvas){0, 0, (size_t)COLS, (size_t)LINES, surface});
    }
    move(surface->cursor_y, surface->cursor_x);
    refresh();
    curs_set(surface->shows_cursor);
    terminal->drawn_at = clock_steady_ms();
}

void terminal_redraw(Terminal *terminal) {
    if (terminal->frame.callback)
        return;
    const int64_t wait = terminal->drawn_at + FRAME_MS - clock_steady_ms();
    loop_start_timer(terminal->loop, &terminal->frame, wait > 0 ? wait : 0, draw, terminal);
}

static void repaint(void *context) {
    Terminal *terminal = context;
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, true);
    terminal_redraw(terminal);
}

static void stop_process_group(void *context) {
    (void)context;
    kill(0, SIGTSTP);
}

static void suspend(void *context) {
    terminal_lend(context, stop_process_group, NULL);
}

static void take_over(Terminal *terminal) {
    loop_on_signal(terminal->loop, SIGTSTP, suspend, terminal);
    crash_handler_install(CRASH_RESET);
    raw();
    noecho();
    nonl();
    terminal_send(terminal, STR(MODES_ON));
}

static void hand_back(Terminal *terminal) {
    terminal_send(terminal, STR(MODES_OFF));
    endwin();
    crash_handler_remove();
    loop_on_signal(terminal->loop, SIGTSTP, NULL, NULL);
}

void terminal_lend(Terminal *terminal, LoopCallback *work, void *context) {
    hand_back(terminal);
    work(context);
    take_over(terminal);
    repaint(terminal);
}

void terminal_send(Terminal *terminal, Str sequence) {
    (void)terminal;
    file_write_descriptor(STDOUT_FILENO, sequence);
}

static bool is_running(const Terminal *terminal) {
    return terminal->views.count > 0 && !terminal->quitting;
}

static void deliver_keys(Terminal *terminal, bool timed_out) {
    for (Key key; is_running(terminal) && key_next(&terminal->keys, timed_out, &key);) {
        const View top = terminal->views.items[terminal->views.count - 1];
        if (key.code == CONTROL('Z'))
            suspend(terminal);
        else if (key.code == CONTROL('L'))
            repaint(terminal);
        else if (key.code == PRESS_LIGHT_BACKGROUND)
            terminal->surface.theme = theme_make(true);
        else
            top.kind->key(top.self, &key);
        // Typing does not wait for the next frame.
        loop_start_timer(terminal->loop, &terminal->frame, 0, draw, terminal);
    }
}

static void end_escape_wait(void *context) {
    deliver_keys(context, true);
}

static void read_keys(void *context, int descriptor, unsigned ready) {
    (void)ready;
    Terminal *terminal = context;
    char bytes[4 * KIB];
    const ssize_t length = read(descriptor, bytes, sizeof bytes);
    if (length <= 0) {
        terminal->quitting |= length == 0 || (errno != EINTR && errno != EAGAIN);
        return;
    }
    loop_stop_timer(terminal->loop, &terminal->escape_wait);
    key_feed(&terminal->keys, (Str){bytes, (size_t)length});
    deliver_keys(terminal, false);
    if (key_is_unfinished(&terminal->keys))
        loop_start_timer(terminal->loop, &terminal->escape_wait, ESCAPE_WAIT_MS, end_escape_wait,
                         terminal);
}

static void end_on_signal(void *context) {
    terminal_quit(context);
}

static SCREEN *start_curses(Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "this needs a terminal; in a script or a pipe, use `chaperone ask` or "
                         "`chaperone log`");
        return NULL;
    }
    glyph_use_unicode();
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (screen && tigetstr("cup"))
        return screen;
    if (screen) {
        endwin();
        delscreen(screen);
    }
    error_set(error, "cannot draw on a terminal of type \"%.*s\"; try TERM=xterm-256color",
              STR_ARGS(str(getenv("TERM"))));
    return NULL;
}

Terminal *terminal_open(Loop *loop, Error *error) {
    SCREEN *screen = start_curses(error);
    if (!screen)
        return NULL;
    Terminal *terminal = xcalloc(1, sizeof *terminal);
    *terminal = (Terminal){.loop = loop, .screen = screen, .surface.theme = theme_make(false)};
    typeahead(-1);
    // This leaves the settings that a crash restores. And until ncurses has been through an endwin,
    // it flushes at every move of the cursor, so that frames show half drawn.
    endwin();
    take_over(terminal);
    refresh();
    terminal_send(terminal, STR(KEY_ASK_BACKGROUND));
    loop_watch(loop, STDIN_FILENO, LOOP_READ, read_keys, terminal);
    loop_on_signal(loop, SIGWINCH, repaint, terminal);
    for (size_t i = 0; i < COUNT(endings); i++)
        loop_on_signal(loop, endings[i], end_on_signal, terminal);
    return terminal;
}

void terminal_close(Terminal *terminal) {
    if (!terminal)
        return;
    while (terminal->views.count > 0)
        terminal_pop(terminal, terminal->views.items[terminal->views.count - 1].self);
    Loop *loop = terminal->loop;
    loop_stop_timer(loop, &terminal->frame);
    loop_stop_timer(loop, &terminal->escape_wait);
    loop_unwatch(loop, STDIN_FILENO);
    hand_back(terminal);
    loop_on_signal(loop, SIGWINCH, NULL, NULL);
    for (size_t i = 0; i < COUNT(endings); i++)
        loop_on_signal(loop, endings[i], NULL, NULL);
    delscreen(terminal->screen);
    key_reader_free(&terminal->keys);
    free(terminal->views.items);
    free(terminal);
}

Loop *terminal_loop(const Terminal *terminal) {
    return terminal->loop;
}

void terminal_run(Terminal *terminal) {
    while (is_running(terminal))
        loop_step(terminal->loop);
}

void terminal_quit(Terminal *terminal) {
    terminal->quitting = true;
}

void terminal_push(Terminal *terminal, const ViewKind *kind, void *self) {
    LIST_PUSH(terminal->views, (View){kind, self});
    terminal_redraw(terminal);
}

void terminal_pop(Terminal *terminal, void *self) {
    View *views = terminal->views.items;
    size_t at = 0;
    while (views[at].self != self)
        at++;
    const ViewKind *kind = views[at].kind;
    LIST_REMOVE(terminal->views, at);
    terminal_redraw(terminal);
    if (kind->free)
        kind->free(self);
}

bool terminal_is_top(const Terminal *terminal, const void *self) {
    return terminal->views.count > 0 &&
           terminal->views.items[terminal->views.count - 1].self == self;
}
