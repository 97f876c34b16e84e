#include "ui/chat/input/shell.h"

#include "document/excerpt.h"
#include "guard/content/masking.h"
#include "ui/chat/input/composer.h"
#include "ui/transcript/output.h"

enum { NAME_BYTES = 40, UNKNOWN_CONTEXT_TOKENS = 16384 };

void shell_note_key(ChatScreen *screen, const Key *key) {
    const Editor *editor = &screen->composer.editor;
    if (!str_starts(editor_text(editor), STR("!")))
        screen->shell.is_typed = editor->cursor == 0 && key->code == '!';
    else if (editor->cursor == 0 && key->text.length)
        screen->shell.is_typed = false;
}

bool shell_is_command(const ChatScreen *screen) {
    return screen->shell.is_typed && str_starts(editor_text(&screen->composer.editor), STR("!"));
}

// The transcript may have been replaced since the last output, or have grown.
static void take_output(void *context, Str text) {
    ChatScreen *screen = context;
    const Transcript *transcript = &screen->transcript;
    const size_t count = transcript->entries.count;
    TranscriptEntry *last = count ? transcript->entries.items[count - 1] : NULL;
    if (!last || last->kind != ENTRY_OUTPUT || last->brief)
        last = transcript_add(&screen->transcript, output_new(false));
    output_append(last, text);
    chat_screen_redraw(screen);
}

// It takes about a third of the context at most.
static void enclose(ChatScreen *screen, const JobEnd *end) {
    const char *line = screen->shell.line;
    const size_t context = screen->context_use.size;
    Buffer text = buffer_make(BUFFER_DERIVED);
    buffer_addf(&text, "$ %s\n", line + 1);
    excerpt_ends(end->output, context ? context : UNKNOWN_CONTEXT_TOKENS, &text);
    if (!end->succeeded)
        buffer_addf(&text, "\nThe command %s.\n", end->words);
    char *name = masking_excerpt(str(line), NAME_BYTES);
    attachments_add(&screen->outbox.attaching.ready,
                    (Attachment){name, buffer_str(&text), .kind = ATTACHMENT_TEXT});
    free(name);
    buffer_free(&text);
}

static void end_job(ChatScreen *screen) {
    job_free(screen->shell.job);
    screen->shell.job = NULL;
    chat_screen_advance(screen);
}

static void take_end(void *context, const JobEnd *end) {
    ChatScreen *screen = context;
    if (!end->succeeded)
        chat_screen_add(screen, note_new(TONE_BAD, end->words, NULL));
    enclose(screen, end);
    end_job(screen);
}

bool shell_run(ChatScreen *screen, const char *line) {
    Shell *shell = &screen->shell;
    strings_add(&shell->history, str(line));
    if (shell->job || chat_is_busy(screen->session.chat)) {
        chat_screen_tell(screen, "A command can run once this has ended. Esc stops it.");
        return false;
    }
    free(shell->line);
    shell->line = xstrdup(line);
    const char *own_shell = getenv("SHELL");
    Strings command = {0};
    Strings keys = {0};
    strings_add(&command, own_shell && own_shell[0] ? str(own_shell) : STR("/bin/sh"));
    strings_add(&command, STR("-c"));
    strings_add(&command, str(line + 1));
    settings_key_variables(engine_settings(screen->session.engine), &keys);
    const ChildSetup setup = {
        .command = &command, .folder = chat_screen_workspace(screen), .withheld = &keys};
    Error error = {0};
    shell->job =
        job_start(screen->session.loop, setup, (JobSink){take_output, take_end, screen}, &error);
    strings_free(&keys);
    strings_free(&command);
    if (!shell->job) {
        chat_screen_complain(screen, &error);
        return false;
    }
    TranscriptEntry *note = note_new(TONE_INFO, line + 1, NULL);
    note->mark = (Span){STYLE_ACCENT | STYLE_BOLD, STR("$")};
    chat_screen_add(screen, note);
    return true;
}

bool shell_stop(ChatScreen *screen) {
    if (!screen->shell.job)
        return false;
    composer_recall_queue(screen); // they were written to go with its output
    chat_screen_add(screen, note_new(TONE_INFO, "stopped", NULL));
    end_job(screen);
    return true;
}

void shell_free(Shell *shell) {
    job_free(shell->job);
    free(shell->line);
    strings_free(&shell->history);
}
