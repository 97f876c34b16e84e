#include "ui/chat/input/composer.h"

#include "guard/content/masking.h"
#include "ui/chat/input/input_history.h"
#include "ui/widget/pastes.h"

#define SAVED_WHILE_TYPING_LIMIT MIB
enum { SAVE_DELAY_MS = 500, SAVE_AGAIN_MS = 2000 };

bool composer_is_empty(const ChatScreen *screen) {
    return screen->composer.editor.text.length == 0;
}

static char *draft_key(const ChatScreen *screen) {
    return xformat("draft in %s", chat_screen_workspace(screen));
}

void composer_restore(ChatScreen *screen) {
    char *key = draft_key(screen);
    char *draft = store_recall(session_store(&screen->session), key);
    editor_set(&screen->composer.editor, str(draft));
    pastes_add(&screen->composer.editor.pastes, str(draft)); // any of it may have been
    free(draft);
    free(key);
}

static bool store_draft(ChatScreen *screen, bool may_wait) {
    loop_stop_timer(screen->session.loop, &screen->composer.saving);
    char *key = draft_key(screen);
    char *queued = strings_join(&screen->outbox.queue, "\n\n");
    char *draft = xformat("%s%s%s", queued, *queued && !composer_is_empty(screen) ? "\n\n" : "",
                          buffer_text(&screen->composer.editor.text));
    Buffer redacted = buffer_make(BUFFER_DERIVED);
    Buffer hidden = buffer_make(BUFFER_DERIVED);
    masking_hide(str(draft), &hidden);
    engine_redact(screen->session.engine, buffer_str(&hidden), &redacted);
    buffer_free(&hidden);
    Store *store = session_store(&screen->session);
    const char *value = *draft ? redacted.data : NULL;
    const bool stored =
        may_wait ? store_remember(store, key, value, NULL) : store_remember_now(store, key, value);
    buffer_free(&redacted);
    free(draft);
    free(queued);
    free(key);
    return stored;
}

static size_t draft_length(const ChatScreen *screen) {
    size_t length = screen->composer.editor.text.length;
    for (size_t i = 0; i < screen->outbox.queue.count; i++)
        length += strlen(screen->outbox.queue.items[i]);
    return length;
}

// Typing never waits for the log. While that is locked, or the draft is too long to write within a
// frame, it is tried again later, and at the latest on leaving.
static void save(void *context) {
    ChatScreen *screen = context;
    if (draft_length(screen) > SAVED_WHILE_TYPING_LIMIT || !store_draft(screen, false))
        loop_start_timer(screen->session.loop, &screen->composer.saving, SAVE_AGAIN_MS, save,
                         screen);
}

void composer_save(ChatScreen *screen) {
    save(screen);
}

void composer_remember(ChatScreen *screen, Str entered) {
    Buffer redacted = buffer_make(BUFFER_DERIVED);
    engine_redact(screen->session.engine, entered, &redacted);
    engine_note_typed(screen->session.engine, entered);
    input_history_add(session_store(&screen->session), chat_conversation(screen->session.chat),
                      buffer_str(&redacted), &screen->composer.editor.pastes);
    char *masked = store_substitute(session_store(&screen->session), buffer_str(&redacted));
    if (masked)
        strings_add(&screen->composer.unmasked, buffer_str(&redacted));
    free(masked);
    buffer_free(&redacted);
}

Strings composer_load_history(ChatScreen *screen) {
    Store *store = session_store(&screen->session);
    Strings history = input_history_load(store);
    const Strings *unmasked = &screen->composer.unmasked;
    for (size_t i = unmasked->count; i-- > 0;) {
        char *masked = store_substitute(store, str(unmasked->items[i]));
        for (size_t j = 0; masked && j < history.count; j++) {
            if (strcmp(history.items[j], masked) == 0) {
                free(history.items[j]);
                history.items[j] = xstrdup(unmasked->items[i]);
            }
        }
        free(masked);
    }
    return history;
}

void composer_recall_pastes(ChatScreen *screen, Str message) {
    input_history_recall_pastes(session_store(&screen->session), message,
                                &screen->composer.editor.pastes);
}

void composer_save_soon(ChatScreen *screen) {
    loop_start_timer(screen->session.loop, &screen->composer.saving, SAVE_DELAY_MS, save, screen);
}

void composer_note_recall(ChatScreen *screen) {
    screen->shell.is_typed =
        strings_has(&screen->shell.history, editor_text(&screen->composer.editor));
}

void composer_set(ChatScreen *screen, Str draft) {
    editor_set(&screen->composer.editor, draft);
    composer_note_recall(screen);
    menu_close(&screen->composer.menu);
    strings_free(&screen->composer.history);
    composer_save_soon(screen);
}

void composer_give_back(ChatScreen *screen, Str message) {
    char *draft = xformat("%.*s%s%s", STR_ARGS(message), composer_is_empty(screen) ? "" : "\n\n",
                          buffer_text(&screen->composer.editor.text));
    composer_set(screen, str(draft));
    free(draft);
}

bool composer_recall_queue(ChatScreen *screen) {
    Strings *queue = &screen->outbox.queue;
    if (queue->count == 0)
        return false;
    char *messages = strings_join(queue, "\n\n");
    strings_free(queue);
    screen->outbox.has_mentions = false;
    composer_give_back(screen, str(messages));
    free(messages);
    return true;
}

void composer_free(ChatScreen *screen) {
    if (screen->composer.saving.callback)
        store_draft(screen, true);
    editor_free(&screen->composer.editor);
    menu_close(&screen->composer.menu);
    strings_free(&screen->composer.history);
    strings_free(&screen->composer.unmasked);
}
