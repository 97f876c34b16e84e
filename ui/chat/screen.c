#include "ui/chat/screen.h"

#include "engine/sampling.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/connection.h"
#include "ui/chat/desktop.h"
#include "ui/chat/erasure.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/outbox.h"
#include "ui/chat/input/shell.h"
#include "ui/chat/live_turn.h"
#include "ui/chat/view.h"

enum { RECONNECT_MS = 2000 };

static void reconnect(void *context) {
    const ChatScreen *screen = context;
    engine_connect(screen->session.engine);
}

static void report_connection(ChatScreen *screen, Connection connection) {
    const Engine *engine = screen->session.engine;
    if (connection == CONNECTION_NO_SERVER) {
        connection_report_absence(screen);
    } else if (connection == CONNECTION_NO_MODEL) {
        chat_screen_add(screen,
                        note_new(TONE_WARNING, "no model", engine_connection_error(engine)));
        if (terminal_is_top(screen->terminal, screen) && engine_models(engine)->all.count > 0)
            slash_run(screen, "/model");
    } else if (screen->connection != CONNECTION_PENDING) {
        chat_screen_add(screen, note_new(TONE_GOOD, "connected", engine_model(engine)->name));
        if (screen->model_picker)
            terminal_pop(screen->terminal, screen->model_picker);
    }
}

static void advance(void *context) {
    ChatScreen *screen = context;
    const Connection connection = engine_connection(screen->session.engine);
    const uint64_t cause = connection == CONNECTION_NO_SERVER
                               ? str_hash(str(engine_connection_error(screen->session.engine)))
                               : 0;
    if (connection != CONNECTION_PENDING &&
        (connection != screen->connection || cause != screen->connection_cause)) {
        report_connection(screen, connection);
        screen->connection = connection;
        screen->connection_cause = cause;
    }
    if (connection == CONNECTION_NO_SERVER || connection == CONNECTION_NO_MODEL)
        loop_start_timer(screen->session.loop, &screen->reconnect, RECONNECT_MS, reconnect, screen);
    else
        loop_stop_timer(screen->session.loop, &screen->reconnect);

    outbox_flush(screen);
    outbox_prepare(screen);
    screen->context_use = chat_context_use(screen->session.chat);
    if (screen->guide.idle && screen->guide_is_due && connection == CONNECTION_READY &&
        !chat_is_busy(screen->session.chat)) {
        screen->guide_is_due = false;
        screen->guide.idle(screen->guide.context, screen);
    }
    chat_screen_redraw(screen);
}

static void connected(void *context) {
    ChatScreen *screen = context;
    if (!screen->session.job)
        connection_clear_progress(screen);
    if (!chat_is_busy(screen->session.chat))
        session_restore_model(&screen->session);
    if (screen->model_picker)
        picker_refresh(screen->model_picker);
    chat_screen_advance(screen);
}

static void notice(void *context, const char *text) {
    chat_screen_add(context, note_new(TONE_WARNING, NULL, text));
}

static bool take_id(void *id, const Conversation *conversation) {
    *(RowId *)id = conversation->id;
    return false;
}

static bool open_conversation(ChatScreen *screen, const ChatScreenOptions *options, Error *error) {
    RowId id = options->conversation;
    if (options->resume_latest &&
        !conversations_list(session_store(&screen->session), NULL, take_id, &id, error))
        return false;
    screen->session.is_starting = true;
    const bool ok = id ? chat_screen_go_to(screen, id, error) : chat_screen_replay(screen, error);
    screen->session.is_starting = false;
    screen->outbox.sampling = sampling_merge(options->sampling, screen->outbox.sampling);
    if (!id && options->resume_latest)
        chat_screen_tell(screen, "There is no conversation to continue, so this is a new one.");
    return ok;
}

ChatScreen *chat_screen_new(Loop *loop, const ChatScreenOptions *options, OpenFailure *failure,
                            Error *error) {
    ChatScreen *screen = xcalloc(1, sizeof *screen);
    *screen = (ChatScreen){
        .guide = options->guide,
        .guide_is_due = true,
        .on_advance = advance,
        .run_command = slash_run,
        .session = {.loop = loop,
                    .options = options->engine,
                    .sink = {connected, notice, screen},
                    .show_progress = connection_show_progress,
                    .listener = live_turn_listen},
        .outbox.chosen_sampling = options->sampling,
        .outbox.attaching.encoding = options->encoding,
    };
    if (failure)
        *failure = OPEN_BAD_INPUT;
    if (!session_open(&screen->session, failure, error) ||
        !open_conversation(screen, options, error)) {
        chat_screen_free(screen);
        return NULL;
    }
    composer_restore(screen);
    return screen;
}

bool chat_screen_run(ChatScreen *screen, ChatScreenEnd *end, Error *error) {
    screen->terminal = terminal_open(screen->session.loop, error);
    if (!screen->terminal)
        return false;
    terminal_push(screen->terminal, &chat_view, screen);
    terminal_run(screen->terminal);
    live_turn_free(screen);
    desktop_abandon_copy(screen->copying);
    screen->copying = NULL;
    terminal_close(screen->terminal);
    screen->terminal = NULL;
    if (end)
        *end = (ChatScreenEnd){screen->wants_demo, chat_conversation(screen->session.chat)};
    return true;
}

void chat_screen_free(ChatScreen *screen) {
    if (!screen)
        return;
    loop_stop_timer(screen->session.loop, &screen->reconnect);
    loop_stop_timer(screen->session.loop, &screen->advance);
    shell_free(&screen->shell);
    erasure_finish(screen);
    composer_free(screen);
    session_close(&screen->session);
    outbox_free(&screen->outbox);
    transcript_free(&screen->transcript);
    free(screen);
}

void chat_screen_narrate(ChatScreen *screen, const char *title, const char *text) {
    chat_screen_add(screen, note_panel(TONE_INFO, title, text));
}

void chat_screen_suggest(ChatScreen *screen, const char *draft) {
    composer_set(screen, str(draft));
    chat_screen_redraw(screen);
}

void chat_screen_command(ChatScreen *screen, const char *command) {
    slash_run(screen, command);
}

void chat_screen_compare(ChatScreen *screen, const char *sent) {
    transcript_compare(&screen->transcript, sent);
}
