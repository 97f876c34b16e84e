#include "ui/chat/desktop.h"

#include <errno.h>
#include <unistd.h>

#include "base/printable.h"
#include "os/file.h"

// Both commands are fixed: the text goes through a pipe, and the file's name through a variable.
// With no clipboard program, as over SSH, the terminal is asked to copy (OSC 52).
#define COPY_COMMAND                                                                               \
    "exec >/dev/null 2>&1; pbcopy || wl-copy || xclip -selection clipboard || xsel -ib || "        \
    "{ [ -n \"$TMUX\" ] && tmux load-buffer -w -; } || "                                           \
    "printf '\\033]52;c;%s\\a' \"$(base64 | tr -d '\\n')\" >/dev/tty"
#define DRAFT_VARIABLE "CHAPERONE_DRAFT"
#define EDIT_COMMAND "${VISUAL:-${EDITOR:-vi}} \"$" DRAFT_VARIABLE "\""

bool desktop_copy(Str text, Error *error) {
    FILE *pipe = popen(COPY_COMMAND, "w");
    if (!pipe)
        return FAIL(error, "cannot reach the clipboard: %s", strerror(errno));
    printable_printf(pipe, "%.*s", STR_ARGS(text));
    return pclose(pipe) == 0 || FAIL(error, "cannot reach the clipboard; /export writes a file");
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
        return FAIL(error, "the editor failed, so the draft is as it was; $EDITOR names another");
    return file_read_text(path, out, error);
}

bool desktop_edit(Terminal *terminal, Str text, Buffer *out, Error *error) {
    const char *temporary = getenv("TMPDIR");
    char *folder = xformat("%s/chaperone-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    bool edited = mkdtemp(folder) || FAIL(error, "cannot make %s: %s", folder, strerror(errno));
    if (edited) {
        char *path = xformat("%s/message.md", folder);
        edited = file_replace(path, text, error) && edit_file(terminal, path, out, error);
        unlink(path);
        rmdir(folder);
        free(path);
    }
    free(folder);
    return edited;
}
