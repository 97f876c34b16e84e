// Commands that make another version of the conversation's end, or go back to one.
#include "store/branches.h"

#include "base/clock.h"
#include "base/text.h"
#include "chat/context.h"
#include "store/time_format.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/input/outbox.h"

enum { FIRST_WORDS_BYTES = 200 };

bool slash_retry(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_greeting(screen->session.chat))
        return outbox_retry(screen, error);
    return chat_next_greeting(screen->session.chat) ? chat_screen_replay(screen, error)
                                                    : FAIL(error, "the card has no other greeting");
}

bool slash_edit(ChatScreen *screen, const char *argument, Error *error) {
    const bool is_reply = strcmp(argument, "reply") == 0;
    if (*argument && !is_reply)
        return FAIL(error, "write /edit for your last message, or /edit reply");
    const Chat *chat = screen->session.chat;
    const char *text = is_reply ? chat_last_reply(chat) : chat_last_typed(chat);
    if (!text)
        return FAIL(error, "there is no %s to edit yet", is_reply ? "reply" : "message");
    outbox_edit(screen, is_reply ? EDITING_REPLY : EDITING_MESSAGE, text);
    return true;
}

bool slash_continue(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_continue(screen->session.chat, screen->outbox.sampling, error))
        return false;
    transcript_truncate(&screen->transcript, transcript_last(&screen->transcript, ENTRY_REPLY));
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

static bool list_branch(void *picker, const Branch *branch) {
    char *question = text_excerpt(str(branch->question), FIRST_WORDS_BYTES);
    char *reply = text_excerpt(str(branch->reply), FIRST_WORDS_BYTES);
    char *detail = xformat("turn %zu  %s", branch->turn,
                           time_format_brief(branch->time, clock_wall_ms()).text);
    char *more = xformat("You: %s", question);
    picker_add(picker, (PickerItem){.label = *reply ? reply : "(no reply)",
                                    .detail = detail,
                                    .more = branch->question ? more : NULL,
                                    .mark = branch->is_current ? "●" : " ",
                                    .id = branch->last,
                                    .current = branch->is_current});
    free(more);
    free(detail);
    free(reply);
    free(question);
    return true;
}

static void list_branches(void *context, Picker *picker, const char *query) {
    ChatScreen *screen = context;
    (void)query;
    Error error = {0};
    if (!branches_list(session_store(&screen->session), chat_conversation(screen->session.chat),
                       list_branch, picker, &error))
        chat_screen_complain(screen, &error);
}

static void go_to_chosen(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    Error error = {0};
    if (!chat_screen_go_to_branch(screen, item->id, &error))
        chat_screen_complain(screen, &error);
}

bool slash_branches(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    picker_open(screen->terminal, &(PickerSetup){.title = "Branches",
                                                 .action = "go to",
                                                 .empty = "None yet; /retry and /edit make them.",
                                                 .fill = list_branches,
                                                 .chosen = go_to_chosen,
                                                 .context = screen});
    return true;
}
