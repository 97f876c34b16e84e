#include "ui/chat/state.h"

#include "embed/guard_download.h"
#include <unistd.h>

#include "base/clock.h"
#include "base/path.h"
#include "chat/context.h"
#include "document/path_forms.h"
#include "ui/transcript/replay.h"

enum { TICK_MS = 100 };

const char *chat_screen_workspace(const ChatScreen *screen) {
    return toolbox_workspace(engine_toolbox(screen->session.engine));
}

void chat_screen_redraw(ChatScreen *screen) {
    if (screen->terminal)
        terminal_redraw(screen->terminal);
}

void chat_screen_add(ChatScreen *screen, TranscriptEntry *entry) {
    transcript_add(&screen->transcript, entry);
    chat_screen_redraw(screen);
}

void chat_screen_tell(ChatScreen *screen, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    chat_screen_add(screen, note_new(TONE_INFO, NULL, text));
    free(text);
}

void chat_screen_complain(ChatScreen *screen, Error *error) {
    chat_screen_add(screen, note_failure(NULL, error->message));
    error_clear(error);
}

static void chat_screen_welcome(ChatScreen *screen) {
    char *text = xformat("Nothing runs unless you asked for it or approved it.\nWorkspace: %s",
                         chat_screen_workspace(screen));
    chat_screen_add(screen, note_panel(TONE_INFO, "chaperone " CHAPERONE_VERSION, text));
    free(text);
}

bool chat_screen_replay(ChatScreen *screen, Error *error) {
    const RowId conversation = chat_conversation(screen->session.chat);
    transcript_truncate(&screen->transcript, 0);
    screen->outbox.editing = EDITING_NOTHING;
    screen->outbox.follows_turn = false;
    chat_screen_advance(screen);
    if (conversation)
        return replay_conversation(&screen->transcript, session_store(&screen->session),
                                   conversation, error);
    if (!screen->guide.idle)
        chat_screen_welcome(screen);
    const char *greeting = chat_greeting(screen->session.chat);
    if (greeting)
        chat_screen_add(screen, entry_new(ENTRY_REPLY, str(greeting)));
    return true;
}

bool chat_screen_go_to(ChatScreen *screen, RowId conversation, Error *error) {
    // A queued message may have started a turn while a list was open.
    if (chat_is_busy(screen->session.chat))
        return FAIL(error, "that must wait for the reply to end; Esc stops it");
    Resumed resumed;
    if (!session_switch(&screen->session, conversation, &resumed, error) ||
        !chat_screen_replay(screen, error))
        return false;
    screen->outbox.sampling = conversation ? resumed.sampling : screen->outbox.chosen_sampling;
    if (resumed.lost_prompt)
        chat_screen_add(screen, note_new(TONE_WARNING, "another prompt",
                                         "this conversation's own is no longer at hand; /system or "
                                         "/persona sets it again"));
    if (chat_summary(screen->session.chat))
        chat_screen_tell(screen, "The model has a summary of the old turns; /summary shows it.");
    return true;
}

bool chat_screen_go_to_branch(ChatScreen *screen, RowId last, Error *error) {
    if (chat_is_busy(screen->session.chat))
        return FAIL(error, "another branch must wait for the reply to end; Esc stops it");
    return chat_switch_branch(screen->session.chat, last, error) &&
           chat_screen_replay(screen, error);
}

void chat_screen_keep_setup(ChatScreen *screen) {
    Error error = {0};
    if (!chat_keep_setup(screen->session.chat, screen->outbox.sampling, &error))
        chat_screen_complain(screen, &error);
}

void chat_screen_advance(ChatScreen *screen) {
    loop_start_timer(screen->session.loop, &screen->advance, 0, screen->on_advance, screen);
}

void chat_screen_tick(void *context) {
    ChatScreen *screen = context;
    if (!live_turn_waits(&screen->turn))
        loop_start_timer(screen->session.loop, &screen->turn.tick, TICK_MS, chat_screen_tick,
                         screen);
    chat_screen_redraw(screen);
}

void chat_screen_begin_turn(ChatScreen *screen, Sending sending, const char *message) {
    if (!screen->guide.context && engine_offer_guard_model(screen->session.engine))
        chat_screen_add(screen, note_new(TONE_INFO, "leak guard",
                                         "/guard fetches its model (" GUARD_DOWNLOAD_SIZE
                                         "), which sees rewordings"));
    screen->turn = (LiveTurn){
        .sending = sending, .message = xstrdup(message), .waiting_since = clock_steady_ms()};
    screen->outbox.follows_turn = true;
    if (screen->outbox.editing != EDITING_MESSAGE)
        screen->outbox.editing = EDITING_NOTHING; // the turn may replace what was being edited
    chat_screen_tick(screen);
}

char *chat_screen_path(const ChatScreen *screen, const char *argument) {
    char *path = path_join(chat_screen_workspace(screen), argument);
    Str rest = str(argument);
    char *dropped = path_take_word(&rest);
    if (rest.length == 0 && access(path, F_OK) != 0 &&
        (strchr("'\"", *argument) || !strchr(argument, '\'') || strchr(argument, '\\'))) {
        free(path);
        path = path_join(chat_screen_workspace(screen), dropped);
    }
    free(dropped);
    return path;
}

void chat_screen_run_command(ChatScreen *screen, const char *name, const char *argument) {
    char *text = xformat("%s %s", name, argument);
    screen->run_command(screen, text);
    free(text);
}
