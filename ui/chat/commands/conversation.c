// Commands about conversations and their messages.
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "os/file.h"
#include "retrieval/retrieval.h"
#include "store/branches.h"
#include "store/report/export.h"
#include "store/search.h"
#include "store/time_format.h"
#include "ui/chat/commands/slash.h"
#include "ui/chat/desktop.h"
#include "ui/chat/erasure.h"
#include "ui/chat/input/composer.h"
#include "ui/chat/input/input_history.h"
#include "ui/chat/input/outbox.h"
#include "ui/widget/picker.h"

enum { CODE_EXCERPT = 120, CONVERSATIONS_AT_A_TIME = 32 };

typedef struct {
    ChatScreen *screen;
    ConversationCursor cursor;
} Listing;

bool slash_new(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    return chat_screen_go_to(screen, 0, error);
}

static bool list_conversation(void *picker, const Conversation *conversation) {
    char *detail =
        xformat("%s  #%" PRId64, time_format_brief(conversation->updated, clock_wall_ms()).text,
                conversation->id);
    picker_add(picker, (PickerItem){.label = conversation->title ? conversation->title : "untitled",
                                    .detail = detail,
                                    .more = conversation->excerpt,
                                    .id = conversation->id});
    free(detail);
    return true;
}

static void start_listing(void *context, Picker *picker, const char *query) {
    Listing *listing = context;
    (void)picker;
    (void)query;
    listing->cursor = (ConversationCursor){0};
}

static bool list_more(void *context, Picker *picker, const char *query) {
    Listing *listing = context;
    Error error = {0};
    if (!conversations_list_next(session_store(&listing->screen->session), query, &listing->cursor,
                                 CONVERSATIONS_AT_A_TIME, list_conversation, picker, &error))
        chat_screen_complain(listing->screen, &error);
    return listing->cursor.has_more;
}

static void scroll_to_match(Transcript *transcript, const char *query) {
    Search *search = NULL;
    search_compile(query, &search, NULL);
    for (size_t i = 0; search && !transcript->scrolled && i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = transcript->entries.items[i];
        if (entry->kind != ENTRY_REASONING && search_matches(search, buffer_str(&entry->text)))
            transcript_scroll_to(transcript, i);
    }
    search_free(search);
}

static void open_chosen(void *context, const PickerItem *item) {
    ChatScreen *screen = ((Listing *)context)->screen;
    char *id = xformat("%" PRId64, item->id);
    chat_screen_run_command(screen, "/open", id);
    free(id);
    if (chat_conversation(screen->session.chat) != item->id)
        return;
    Error error = {0};
    RowId branch = 0;
    if (!branch_find(session_store(&screen->session), item->id, item->query, &branch, &error) ||
        (branch && !chat_screen_go_to_branch(screen, branch, &error)))
        chat_screen_complain(screen, &error);
    else if (branch)
        chat_screen_tell(screen, "The match is on this other branch; /branches goes back.");
    scroll_to_match(&screen->transcript, item->query);
}

bool slash_search(ChatScreen *screen, const char *argument, Error *error) {
    (void)error;
    Listing *listing = xcalloc(1, sizeof *listing);
    listing->screen = screen;
    picker_open(screen->terminal, &(PickerSetup){.title = "Conversations",
                                                 .action = "open",
                                                 .empty = "There are no conversations yet.",
                                                 .query = argument,
                                                 .fill = start_listing,
                                                 .fill_more = list_more,
                                                 .chosen = open_chosen,
                                                 .closed = free,
                                                 .context = listing,
                                                 .searches = true});
    return true;
}

bool slash_open(ChatScreen *screen, const char *argument, Error *error) {
    char *end = NULL;
    const RowId id = strtoll(argument + (*argument == '#'), &end, 10);
    return id > 0 && !*end ? chat_screen_go_to(screen, id, error)
                           : slash_search(screen, argument, error);
}

static Str last_reply(const ChatScreen *screen) {
    const size_t index = transcript_last(&screen->transcript, ENTRY_REPLY);
    return index == NOT_FOUND
               ? STR("")
               : str_trim(buffer_str(&screen->transcript.entries.items[index]->text));
}

static void on_copied(void *context) {
    ChatScreen *screen = context;
    screen->copying = NULL;
    chat_screen_add(screen, note_new(TONE_GOOD, "copied", NULL));
}

static bool copy(ChatScreen *screen, Str text, Error *error) {
    desktop_abandon_copy(screen->copying);
    screen->copying = desktop_copy(screen->terminal, text, on_copied, screen, error);
    return screen->copying != NULL;
}

static void list_code_blocks(void *screen, Picker *picker, const char *query) {
    (void)query;
    Strings blocks = {0};
    markdown_code_blocks(last_reply(screen), &blocks);
    for (size_t i = 0; i < blocks.count; i++) {
        char *label = text_excerpt(str(blocks.items[i]), CODE_EXCERPT);
        char *size = text_size(strlen(blocks.items[i]));
        picker_add(picker, (PickerItem){.label = label, .detail = size, .id = (int64_t)i + 1});
        free(size);
        free(label);
    }
    strings_free(&blocks);
}

static void copy_chosen(void *screen, const PickerItem *item) {
    char *number = xformat("%" PRId64, item->id);
    chat_screen_run_command(screen, "/copy", number);
    free(number);
}

static bool copy_code(ChatScreen *screen, const Strings *blocks, const char *which, Error *error) {
    const bool any = strcmp(which, "code") == 0;
    if (blocks->count == 0)
        return FAIL(error, "the last reply has no code block; /copy takes all of it");
    if (any && blocks->count > 1) {
        picker_open(screen->terminal, &(PickerSetup){.title = "Code blocks",
                                                     .action = "copy",
                                                     .fill = list_code_blocks,
                                                     .chosen = copy_chosen,
                                                     .context = screen});
        return true;
    }
    const size_t number = any ? 1 : strtoul(which, NULL, 10);
    if (number < 1 || number > blocks->count)
        return FAIL(error, "write /copy code, or a number from 1 to %zu", blocks->count);
    // Without its last newline, a command pasted into a shell waits for Enter.
    const Str code = str(blocks->items[number - 1]);
    return copy(screen, str_slice(code, 0, code.length - str_ends(code, STR("\n"))), error);
}

bool slash_copy(ChatScreen *screen, const char *argument, Error *error) {
    const Str reply = last_reply(screen);
    if (reply.length == 0)
        return FAIL(error, "there is no reply to copy yet");
    if (!*argument)
        return copy(screen, reply, error);
    Strings blocks = {0};
    markdown_code_blocks(reply, &blocks);
    const bool copied = copy_code(screen, &blocks, argument, error);
    strings_free(&blocks);
    return copied;
}

static bool write_new_file(const char *path, Str text, Error *error) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0 && errno == EEXIST)
        return FAIL(error, "%s is already there; give /export another name", path);
    const bool written = (file >= 0 && file_write_descriptor(file, text)) ||
                         FAIL(error, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0)
        close(file);
    if (file >= 0 && !written)
        unlink(path);
    return written;
}

bool slash_export(ChatScreen *screen, const char *argument, Error *error) {
    const RowId id = chat_conversation(screen->session.chat);
    if (!id)
        return FAIL(error, "there is nothing to export yet");
    char *name = *argument ? xstrdup(argument) : xformat("chaperone-%" PRId64 ".md", id);
    char *path = chat_screen_path(screen, name);
    const ExportForm form = str_ends(str(path), STR(".json")) ? EXPORT_JSON : EXPORT_MARKDOWN;
    Buffer text = buffer_make(BUFFER_DERIVED);
    const bool exported =
        export_conversation(session_store(&screen->session), id, form, &text, error) &&
        write_new_file(path, buffer_str(&text), error);
    if (exported)
        chat_screen_add(screen, note_new(TONE_GOOD, "exported", path));
    buffer_free(&text);
    free(path);
    free(name);
    return exported;
}

static void list_delete_choices(void *context, Picker *picker, const char *query) {
    const ChatScreen *screen = context;
    (void)query;
    picker_add(picker, (PickerItem){.label = "No, keep it"});
    picker_add(picker, (PickerItem){.label = "Yes, delete it for good",
                                    .id = chat_conversation(screen->session.chat)});
}

static char *erase_conversation(Store *store, RowId id, Error *error) {
    chat_delete_drafts(store, id);
    Strings folders = {0};
    const bool listed = conversation_folders(store, id, &folders, error);
    for (size_t i = 0; i < folders.count; i++)
        retrieval_forget(store_path(store), folders.items[i]);
    strings_free(&folders);
    const bool erased =
        listed && input_history_forget(store, id, error) && conversation_delete(store, id, error);
    return erased ? xstrdup("its text is gone from the log") : NULL;
}

static void delete_if_chosen(void *context, const PickerItem *item) {
    ChatScreen *screen = context;
    Error error = {0};
    if (!item->id)
        return;
    screen->transcript.scrolled = false;
    if (chat_screen_go_to(screen, 0, &error) &&
        erasure_start(screen, erase_conversation, item->id, "deleted", &error))
        chat_screen_tell(screen, "Deleting it, and rewriting the log so that no trace stays…");
    else
        chat_screen_complain(screen, &error);
}

bool slash_delete(ChatScreen *screen, const char *argument, Error *error) {
    (void)argument;
    if (!chat_conversation(screen->session.chat))
        return FAIL(error, "there is nothing to delete yet");
    picker_open(screen->terminal, &(PickerSetup){.title = "Delete this conversation?",
                                                 .action = "choose",
                                                 .fill = list_delete_choices,
                                                 .chosen = delete_if_chosen,
                                                 .context = screen});
    return true;
}
