#include "ui/chat/desktop.h"

#include <errno.h>
#include <fcntl.h>

#include "base/base64.h"
#include "base/printable.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/worker.h"

// Both commands are fixed: the text goes through a pipe, and the file's name through a variable.
#define COPY_COMMAND                                                                               \
    "exec >/dev/null 2>&1; pbcopy || wl-copy || xclip -selection clipboard || xsel -ib || "        \
    "{ [ -n \"$TMUX\" ] && tmux load-buffer -w -; }"
#define DRAFT_VARIABLE "CHAPERONE_DRAFT"
#define EDIT_COMMAND "${VISUAL:-${EDITOR:-vi}} \"$" DRAFT_VARIABLE "\""

struct Copying {
    Terminal *terminal;
    Worker *worker;
    FILE *pipe;
    Buffer text;
    int status;
    LoopCallback *done;
    void *context;
};

static void feed_clipboard(void *context) {
    Copying *copying = context;
    file_write_descriptor(fileno(copying->pipe), buffer_str(&copying->text));
    copying->status = pclose(copying->pipe);
}

static void free_copying(void *context) {
    Copying *copying = context;
    buffer_free(&copying->text);
    free(copying);
}

// With no clipboard program, as over SSH, the terminal is asked to copy (OSC 52).
static void finish_copying(void *context) {
    Copying *copying = context;
    if (copying->status != 0) {
        Buffer sequence = buffer_make(BUFFER_DERIVED);
        buffer_add(&sequence, STR("\033]52;c;"));
        base64_encode(buffer_str(&copying->text), &sequence);
        buffer_add_char(&sequence, '\a');
        terminal_send(copying->terminal, buffer_str(&sequence));
        buffer_free(&sequence);
    }
    copying->done(copying->context);
    free_copying(copying);
}

// Not a Child, which would take the program that keeps the selection down with it.
Copying *desktop_copy(Terminal *terminal, Str text, LoopCallback *done, void *context,
                      Error *error) {
    FILE *pipe = popen(COPY_COMMAND, "w");
    if (!pipe) {
        error_set(error, "cannot reach the clipboard: %s; /export writes a file", strerror(errno));
        return NULL;
    }
    Copying *copying = xcalloc(1, sizeof *copying);
    *copying = (Copying){.terminal = terminal,
                         .pipe = pipe,
                         .text = buffer_make(BUFFER_DERIVED),
                         .done = done,
                         .context = context};
    printable_add(&copying->text, text);
    copying->worker =
        worker_start(terminal_loop(terminal), feed_clipboard, finish_copying, copying);
    return copying;
}

void desktop_abandon_copy(Copying *copying) {
    if (copying)
        worker_abandon(copying->worker, free_copying);
}

static void run_editor(void *status) {
    *(int *)status = system(EDIT_COMMAND);
}

static bool edit_file(Terminal *terminal, const char *path, Buffer *out, Error *error) {
    int status = 0;
    setenv(DRAFT_VARIABLE, path, 1);
    terminal_lend(terminal, run_editor, &status);
    unsetenv(DRAFT_VARIABLE);
    if (status != 0)
        return FAIL(error, "the editor failed, so the message is as it was; $EDITOR names another");
    return file_read_text(path, out, error);
}

bool desktop_edit(Terminal *terminal, Str text, Buffer *out, Error *error) {
    const char *temporary = getenv("TMPDIR");
    char *folder = xformat("%s/chaperone-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    bool edited = mkdtemp(folder) || FAIL(error, "cannot make %s: %s", folder, strerror(errno));
    if (edited) {
        char *path = xformat("%s/message.md", folder);
        edited = file_replace(path, text, error) && edit_file(terminal, path, out, error);
        folder_remove_tree(AT_FDCWD, folder); // with the editor's backups
        free(path);
    }
    free(folder);
    return edited;
}
