// Commands about the changes to files.
#include "base/clock.h"
#include "base/text.h"
#include "store/time_format.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/rewind.h"

enum { MESSAGE_EXCERPT = 200 };
enum { CHOICE_CONVERSATION, CHOICE_FILES };

bool slash_diff(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_open_review(screen->session.chat, error))
        return false;
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

bool slash_undo(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    chat_undo(screen->session.chat);
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

// NULL if the files have nothing to go back from. The caller frees it.
static char *describe_files(const ChatScreen *screen, RowId message) {
    char *names = chat_changed_since(screen->session.chat, message);
    const bool has_draft = chat_draft_size(screen->session.chat) > 0;
    char *words = NULL;
    if (names)
        words = xformat("Takes back the changes to %s%s.", names,
                        has_draft ? ", and discards the draft" : "");
    else if (has_draft)
        words = xstrdup("Discards the draft.");
    free(names);
    return words;
}

static void list_extents(void *context, Picker *picker, const char *query) {
    const ChatScreen *screen = context;
    (void)query;
    char *files = describe_files(screen, screen->rewind_target);
    picker_add(
        picker,
        (PickerItem){.label = "The conversation and the files", .more = files, .id = CHOICE_FILES});
    picker_add(picker, (PickerItem){.label = "Only the conversation",
                                    .more = "The files stay as they are now.",
                                    .id = CHOICE_CONVERSATION});
    free(files);
}

// A queued message may have started a turn while the list was open.
static bool is_still_idle(ChatScreen *screen) {
    if (chat_is_busy(screen->session.chat))
        chat_screen_tell(screen, "/rewind must wait for the reply to end.");
    return !chat_is_busy(screen->session.chat);
}

static void rewind_so_far(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    if (!is_still_idle(screen))
        return;
    if (item->id == CHOICE_CONVERSATION) {
        rewind_to(screen, screen->rewind_target);
        return;
    }
    chat_undo_since(screen->session.chat, screen->rewind_target);
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    screen->turn.rewinds = true;
}

static void choose_extent(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    char *files = describe_files(screen, item->id);
    screen->rewind_target = item->id;
    if (files)
        picker_open(screen->terminal, &(PickerSetup){.title = "What goes back?",
                                                     .action = "rewind",
                                                     .fill = list_extents,
                                                     .chosen = rewind_so_far,
                                                     .context = screen});
    else if (is_still_idle(screen))
        rewind_to(screen, item->id);
    free(files);
}

static bool list_message(void *picker, const Message *message) {
    if (message->role != ROLE_USER)
        return true;
    char *label = text_excerpt(str(message->text), MESSAGE_EXCERPT);
    picker_add(picker,
               (PickerItem){.label = label,
                            .detail = time_format_brief(message->time, clock_wall_ms()).text,
                            .id = message->id});
    free(label);
    return true;
}

static void list_messages(void *context, Picker *picker, const char *query) {
    ChatScreen *screen = context;
    (void)query;
    Error error = {0};
    if (!messages_list(session_store(&screen->session), chat_conversation(screen->session.chat),
                       NEWEST_FIRST, list_message, picker, &error))
        chat_screen_complain(screen, &error);
}

bool slash_rewind(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_last_typed(screen->session.chat))
        return FAIL(error, "there is no message to go back to");
    picker_open(screen->terminal, &(PickerSetup){.title = "Go back to before",
                                                 .action = "rewind",
                                                 .fill = list_messages,
                                                 .chosen = choose_extent,
                                                 .context = screen});
    return true;
}
