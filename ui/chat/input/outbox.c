#include "ui/chat/input/outbox.h"

#include "base/text.h"
#include "base/tokens.h"
#include "chat/context.h"
#include "chat/draft.h"
#include "ui/chat/input/attach.h"
#include "ui/chat/input/composer.h"
#include "ui/widget/pastes.h"

enum { QUEUE_ROWS = 3 };

static char *take_first(Strings *queue) {
    char *message = queue->items[0];
    LIST_REMOVE(*queue, 0);
    return message;
}

// A message that brings documents, or replaces another, waits for a turn of its own.
static bool join_turn(void *context, size_t tokens, char **message, char **own_words) {
    ChatScreen *screen = context;
    Outbox *outbox = &screen->outbox;
    if (outbox->queue.count == 0 || outbox->attaching.ready.count ||
        attach_is_busy(&outbox->attaching) || strchr(outbox->queue.items[0], '@') ||
        outbox->editing || tokens_estimate(str(outbox->queue.items[0])) > tokens)
        return false;
    *message = take_first(&outbox->queue);
    *own_words = pastes_quote(&screen->composer.editor.pastes, str(*message));
    chat_screen_add(screen, entry_new(ENTRY_USER, str(*message)));
    composer_remember(screen, str(*message));
    composer_save(screen);
    return true;
}

static bool start_turn(ChatScreen *screen, Sending sending, const char *message, Error *error) {
    const Outbox *outbox = &screen->outbox;
    char *own_words = pastes_quote(&screen->composer.editor.pastes, str(message));
    const TurnRequest request = {.message = str(message),
                                 .own_words = str(own_words),
                                 .attachments = outbox->attaching.ready.items,
                                 .attachment_count = outbox->attaching.ready.count,
                                 .encoding = outbox->attaching.encoding,
                                 .in_parts = outbox->in_parts,
                                 .sampling = outbox->sampling,
                                 .schema = outbox->schema,
                                 .retries = REPAIR_DEFAULT_RETRIES,
                                 .take_message = join_turn};
    bool started = true;
    if (sending == SENDING_NEW)
        chat_send(screen->session.chat, &request);
    else
        started = chat_retry(screen->session.chat, &request, error);
    free(own_words);
    return started;
}

static bool send_message(ChatScreen *screen, Sending sending, const char *message, Error *error) {
    if (!start_turn(screen, sending, message, error))
        return false;
    if (sending == SENDING_REPLACEMENT)
        transcript_truncate(&screen->transcript, transcript_last(&screen->transcript, ENTRY_USER));
    chat_screen_add(
        screen,
        entry_new(ENTRY_USER, str(message ? message : chat_last_typed(screen->session.chat))));
    const Attachments *attached = &screen->outbox.attaching.ready;
    screen->outbox.attaching.sending = attached->count;
    for (size_t i = 0; i < attached->count; i++)
        if (attached->items[i].kind != ATTACHMENT_FOLDER)
            chat_screen_add(screen, note_sources(attached->items[i].name));
    chat_screen_begin_turn(screen, sending, message);
    return true;
}

bool outbox_retry(ChatScreen *screen, Error *error) {
    return send_message(screen, SENDING_REPLACEMENT, NULL, error);
}

bool outbox_review(ChatScreen *screen, Error *error) {
    const TurnRequest request = {.sampling = screen->outbox.sampling, .take_message = join_turn};
    if (!chat_review(screen->session.chat, &request, error))
        return false;
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

void outbox_flush(ChatScreen *screen) {
    attach_follow_conversation(screen);
    Outbox *outbox = &screen->outbox;
    if (outbox->queue.count == 0 || screen->shell.job || chat_is_busy(screen->session.chat) ||
        engine_connection(screen->session.engine) != CONNECTION_READY)
        return;
    if (!outbox->has_mentions)
        attach_mentions(screen, str(outbox->queue.items[0]));
    outbox->has_mentions = attach_is_busy(&outbox->attaching);
    if (outbox->has_mentions)
        return;
    char *message = take_first(&outbox->queue);
    Error error = {0};
    if (!send_message(screen,
                      outbox->editing == EDITING_MESSAGE ? SENDING_REPLACEMENT : SENDING_NEW,
                      message, &error)) {
        chat_screen_complain(screen, &error);
        composer_give_back(screen, str(message));
    }
    outbox->editing = EDITING_NOTHING;
    free(message);
}

void outbox_prepare(ChatScreen *screen) {
    const Outbox *outbox = &screen->outbox;
    Chat *chat = screen->session.chat;
    if (chat_is_busy(chat))
        return;
    const Str draft = editor_text(&screen->composer.editor);
    const bool is_typing = draft.length && !strchr("/!", draft.data[0]);
    if (is_typing)
        chat_warm_up_sandbox(chat);
    if (screen->guide.idle || outbox->editing ||
        !(is_typing || outbox->attaching.ready.count || outbox->follows_turn)) {
        chat_refresh(chat);
        return;
    }
    chat_prepare(chat, &(TurnRequest){.attachments = outbox->attaching.ready.items,
                                      .attachment_count = outbox->attaching.ready.count,
                                      .sampling = outbox->sampling,
                                      .schema = outbox->schema});
}

void outbox_edit(ChatScreen *screen, Editing editing, const char *text) {
    composer_set(screen, str(text));
    if (editing == EDITING_MESSAGE)
        composer_recall_pastes(screen, str(text));
    screen->outbox.editing = editing;
}

static bool save_edit(ChatScreen *screen, const char *text, Error *error) {
    Chat *chat = screen->session.chat;
    if (chat_is_busy(chat))
        return FAIL(error, "the change must wait for the reply to end; Esc stops it");
    if (screen->outbox.editing == EDITING_REPLY)
        return chat_edit_reply(chat, text, error) && chat_screen_replay(screen, error);
    if (!chat_set_summary(chat, text, error))
        return false;
    screen->outbox.editing = EDITING_NOTHING;
    chat_screen_add(screen, note_new(TONE_GOOD, "summary", "as you wrote it"));
    chat_screen_advance(screen);
    return true;
}

void outbox_post(ChatScreen *screen, Str message) {
    if (screen->outbox.editing == EDITING_REPLY || screen->outbox.editing == EDITING_SUMMARY) {
        Error error = {0};
        char *text = str_copy(message);
        if (!save_edit(screen, text, &error)) {
            chat_screen_complain(screen, &error);
            composer_give_back(screen, message);
        }
        free(text);
        return;
    }
    strings_add(&screen->outbox.queue, message);
    composer_save(screen);
    outbox_flush(screen);
}

void outbox_free(Outbox *outbox) {
    attach_drop_all(&outbox->attaching);
    strings_free(&outbox->queue);
    if (outbox->schema)
        schema_free(outbox->schema);
}

static void add_tag(Line *line, const char *tag, const char *detail) {
    if (line->width > 0)
        line_add(line, STYLE_QUIET, STR(" · "));
    line_add(line, STYLE_ACCENT, str(tag));
    if (detail)
        line_addf(line, STYLE_QUIET, " %s", detail);
}

void outbox_describe(const Outbox *outbox, Line *line) {
    static const char *const edits[] = {[EDITING_MESSAGE] = "editing",
                                        [EDITING_REPLY] = "editing the reply",
                                        [EDITING_SUMMARY] = "editing the summary"};
    if (outbox->editing)
        add_tag(line, edits[outbox->editing], "(Esc cancels)");
    if (outbox->in_parts)
        add_tag(line, "in parts", NULL);
    if (outbox->schema)
        add_tag(line, "JSON schema", NULL);
    const Attaching *attaching = &outbox->attaching;
    for (size_t i = 0; i < attaching->ready.count; i++) {
        const Attachment *attachment = &attaching->ready.items[i];
        char *size = text_size(attachment->text.length);
        const char *const details[] = {
            [ATTACHMENT_TEXT] = size, [ATTACHMENT_IMAGE] = "image", [ATTACHMENT_FOLDER] = "folder"};
        add_tag(line, attachment->name, details[attachment->kind]);
        free(size);
    }
    if (attach_is_busy(attaching))
        add_tag(line, attaching->name, "reading…");
}

void outbox_draw_queue(const Outbox *outbox, Canvas *canvas) {
    const Canvas rows = canvas_take_bottom(canvas, size_min(outbox->queue.count, QUEUE_ROWS));
    Line line = {0};
    for (size_t y = 0; y < rows.height; y++) {
        line_clear(&line);
        line_add(&line, STYLE_ACCENT, STR("  queued "));
        if (y + 1 == rows.height && outbox->queue.count > rows.height)
            line_addf(&line, STYLE_QUIET, "and %zu more", outbox->queue.count - y);
        else
            line_add(&line, STYLE_QUIET, text_head(str(outbox->queue.items[y]), 4 * rows.width));
        line_clip(&line, rows.width);
        canvas_put(rows, 0, y, line_row(&line));
    }
    line_free(&line);
}
