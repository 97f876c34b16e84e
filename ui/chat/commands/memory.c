// Commands about what the model remembers: memories, and the summary of old turns.
#include <inttypes.h>

#include "chat/context.h"
#include "engine/memories.h"
#include "store/memories.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/erasure.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/outbox.h"
#include "ui/widget/pager.h"

bool slash_remember(ChatScreen *screen, const char *argument, Error *error) {
    char *words = memories_keep(screen->session.engine, str(argument), error);
    if (!words)
        return false;
    chat_screen_add(screen, note_new(TONE_GOOD, "remembered", words));
    free(words);
    return true;
}

static bool list_memory(void *picker, const Memory *memory) {
    char *detail = xformat("%s%s#%" PRId64, str(memory->character).data,
                           memory->character ? "  " : "", memory->id);
    picker_add(picker, (PickerItem){.label = memory->text,
                                    .detail = detail,
                                    .more = memory->text,
                                    .id = memory->id});
    free(detail);
    return true;
}

static void list_memories(void *context, Picker *picker, const char *query) {
    ChatScreen *screen = context;
    (void)query;
    Error error = {0};
    if (!memories_list(session_store(&screen->session), list_memory, picker, &error))
        chat_screen_complain(screen, &error);
}

// The command waits in the editor, so that one stray Enter drops nothing.
static void offer_to_forget(void *screen, const PickerItem *item) {
    char *command = xformat("/memory forget %" PRId64, item->id);
    composer_set(screen, str(command));
    free(command);
}

bool slash_memory(ChatScreen *screen, const char *argument, Error *error) {
    if (!*argument) {
        picker_open(screen->terminal, &(PickerSetup){.title = "Memories",
                                                     .action = "forget",
                                                     .empty = "None yet; /remember TEXT keeps one.",
                                                     .fill = list_memories,
                                                     .chosen = offer_to_forget,
                                                     .context = screen});
        return true;
    }
    const char *number = str_starts(str(argument), STR("forget ")) ? strchr(argument, ' ') : "";
    char *end = NULL;
    const RowId id = strtoll(number + strspn(number, " #"), &end, 10);
    if (id < 1 || *end)
        return FAIL(error, "write /memory to list them, or /memory forget ID");
    return erasure_start(screen, memories_drop, id, "forgotten", error);
}

bool slash_compact(ChatScreen *screen, const char *argument, Error *error) {
    if (!chat_compact(screen->session.chat, argument, error))
        return false;
    chat_screen_begin_turn(screen, SENDING_NOTHING, NULL);
    return true;
}

static bool edit_on_key(void *context, Pager *pager, const Key *key) {
    ChatScreen *screen = context;
    if (key->code != 'e')
        return false;
    terminal_pop(screen->terminal, pager);
    chat_screen_run_command(screen, "/summary", "edit");
    return true;
}

static void lay_out_summary(void *context, Lines *lines, size_t width) {
    const ChatScreen *screen = context;
    lines_wrap_labelled(lines, width, (Span){0},
                        (Span){STYLE_PLAIN, str(chat_summary(screen->session.chat))});
}

bool slash_summary(ChatScreen *screen, const char *argument, Error *error) {
    const char *summary = chat_summary(screen->session.chat);
    if (*argument && strcmp(argument, "edit") != 0)
        return FAIL(error, "write /summary to read it, or /summary edit");
    if (!summary)
        return FAIL(error, "no turn has been summarised yet; /compact does that now");
    chat_stop_summarising(screen->session.chat); // a newer one would be lost to the user's edit
    if (*argument)
        outbox_edit(screen, EDITING_SUMMARY, summary);
    else
        pager_open(screen->terminal, &(PagerSetup){.title = "Summary of the old turns",
                                                   .hint = "e edit",
                                                   .layout = lay_out_summary,
                                                   .key = edit_on_key,
                                                   .context = screen});
    return true;
}
