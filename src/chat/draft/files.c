#include "chat/draft/files.h"

#include <inttypes.h>

#include "chat/conversation/state.h"
#include "chat/draft.h"
#include "chat/trust.h"
#include "guard/content/document.h"
#include "tools/file/undo.h"

// The time is part of it because another log, or a new one, gives out the same ids.
static bool name_draft(void *name, const Conversation *conversation) {
    *(char **)name = xformat("%s%" PRId64 "-%" PRId64,
                             conversation->frontend == FRONTEND_CHAT ? "" : DRAFT_PASSING_PREFIX,
                             conversation->id, conversation->started);
    return false;
}

static char *draft_name(Store *store, RowId conversation) {
    char *name = NULL;
    conversation_get(store, conversation, name_draft, (void *)&name, NULL);
    return name;
}

static const Workspace *workspace_of(const Chat *chat) {
    return toolbox_files(chat->engine->toolbox);
}

static void find_draft(Chat *chat) {
    FileSession *session = &chat->files.session;
    if (!chat->uses_draft || !chat->conversation || session->draft)
        return;
    char *name = draft_name(chat->engine->store, chat->conversation);
    session->draft = name ? draft_new(workspace_of(chat), name) : NULL;
    chat->files.waiting = session->draft && draft_exists(session->draft) ? NOT_FOUND : 0;
    free(name);
}

void chat_use_draft(Chat *chat) {
    chat->uses_draft = true;
    find_draft(chat);
}

void chat_inherit_draft(Chat *chat, Chat *earlier) {
    chat_use_draft(chat);
    if (!earlier || !draft_take_over(chat->files.session.draft, earlier->files.session.draft))
        return;
    chat->files.waiting = earlier->files.waiting;
    chat->files.ignored = earlier->files.ignored;
    earlier->files.ignored = (Strings){0};
}

size_t chat_draft_size(const Chat *chat) {
    return chat->files.waiting;
}

void chat_delete_drafts(Store *store, RowId conversation) {
    char *name = draft_name(store, conversation);
    if (name)
        draft_delete_all(name);
    free(name);
}

// Only the remarks that come with an excerpt, or with notes, are left to tell by.
static bool is_excerpt(Str result) {
    return str_contains(result, STR("\nNotes on part ")) ||
           str_contains(result, STR("\n[Lines ")) || str_contains(result, STR("\n[Only the "));
}

// A file whose text has since been cut or dropped to fit the context is no longer known whole.
static void follow_context(Chat *chat) {
    const History *history = &chat->history;
    Strings settled = {0};
    for (size_t i = history->entries.count; chat->files.session.readings.count && i-- > 0;) {
        const HistoryEntry *entry = &history->entries.items[i];
        const bool is_lost =
            entry->sources &&
            (i < history->first || str_ends(str(entry->content), STR("to fit the context.)")));
        for (Str rest = str(entry->sources), name; str_split(&rest, '\n', &name);) {
            if (strings_has(&settled, name))
                continue;
            if (is_lost || !is_excerpt(str(entry->content)))
                strings_add(&settled, name);
            if (is_lost)
                files_note_parts(chat, settled.items[settled.count - 1]);
        }
    }
    strings_free(&settled);
}

FileSession *files_for_call(Chat *chat) {
    follow_context(chat);
    FileSession *session = &chat->files.session;
    const size_t turn = history_last_turn(&chat->history, chat->history.entries.count);
    find_draft(chat);
    session->conversation = chat->conversation;
    session->turn = turn == NOT_FOUND ? 0 : chat->history.entries.items[turn].id;
    session->is_trusted = chat_trust(chat) != TRUST_NONE;
    return session;
}

static char *locate(const Chat *chat, Str name) {
    char *given = str_copy(name);
    char *path = NULL;
    workspace_locate(workspace_of(chat), given, &path, NULL);
    free(given);
    return path;
}

void files_note_parts(Chat *chat, const char *sources) {
    for (Str rest = str(sources), name; str_split(&rest, '\n', &name);) {
        char *path = locate(chat, name);
        if (path)
            readings_add_part(&chat->files.session.readings, path);
        free(path);
    }
}

void files_note_attached(Chat *chat, const Attachment *attachment) {
    if (attachment->kind != ATTACHMENT_TEXT || !(attachment->file_hash || attachment->is_extract))
        return;
    Readings *readings = &chat->files.session.readings;
    char *path = locate(chat, str(attachment->name));
    if (path && attachment->is_extract)
        readings_add_part(readings, path);
    else if (path)
        readings_add(readings, path, attachment->file_hash, 1, 1, 1);
    free(path);
}

void files_recall_result(Chat *chat, const Message *message) {
    if (!message->sources)
        return;
    if (is_excerpt(str(message->sent ? message->sent : message->text))) {
        files_note_parts(chat, message->sources);
    } else if (message->role == ROLE_TOOL && chat->files.session.readings.count) {
        char *path = locate(chat, str(message->sources));
        Reading *reading = path ? readings_find(&chat->files.session.readings, path) : NULL;
        if (reading)
            reading->is_whole = true;
        free(path);
    }
}

void files_leave(Chat *chat) {
    ChatFiles *files = &chat->files;
    const bool has_screen = chat->engine->frontend == FRONTEND_CHAT;
    Draft *draft = files->session.draft;
    const bool is_ours = draft && draft_is_open(draft);
    if (is_ours && has_screen)
        draft_throw_away(draft, &files->ignored, chat->engine->loop);
    if (is_ours && (!has_screen || files->waiting == 0))
        draft_discard(draft, NULL);
    draft_free(files->session.draft);
    readings_free(&files->session.readings);
    strings_free(&files->ignored);
}

void files_tell_model(Chat *chat, const char *before, const Strings *paths, const char *after) {
    if (paths->count == 0)
        return;
    char *names = undo_name_paths(paths);
    Strings removed = {0};
    buffer_addf(&chat->news, "[%s ", before);
    document_sanitize(chat->engine->settings, str(names), &chat->news, &removed);
    buffer_addf(&chat->news, "%s]\n\n", after);
    strings_free(&removed);
    free(names);
}

static Strings take_untold(Chat *chat, bool undone, RowId replaced) {
    Store *store = chat->engine->store;
    const Workspace *workspace = workspace_of(chat);
    RowIds steps = {0};
    Strings paths = {0};
    steps_untold(store, workspace->root, chat->conversation, undone, replaced, &steps, NULL);
    if (steps.count && undo_list_paths(workspace, store, &steps, &paths, NULL))
        steps_mark_told(store, &steps, NULL);
    free(steps.items);
    return paths;
}

void files_gather_news(Chat *chat, RowId replaced, Strings *notices) {
    if (!chat->conversation)
        return;
    Strings undone = take_untold(chat, true, 0);
    Strings standing = take_untold(chat, false, replaced);
    files_tell_model(chat, "The user undid your changes to", &undone, "; all is as it was before.");
    files_tell_model(chat, "An earlier attempt already changed", &standing, ", and that stays.");
    char *names = undo_name_paths(&standing);
    if (standing.count)
        strings_addf(notices, "The earlier change to %s stays on disk; /undo takes it back.",
                     names);
    free(names);
    strings_free(&undone);
    strings_free(&standing);
}

char *chat_changed_since(const Chat *chat, RowId message) {
    Store *store = chat->engine->store;
    RowIds steps = {0};
    Strings paths = {0};
    steps_since(store, workspace_of(chat)->root, chat->conversation, message, &steps, NULL);
    undo_list_paths(workspace_of(chat), store, &steps, &paths, NULL);
    char *names = paths.count ? undo_name_paths(&paths) : NULL;
    strings_free(&paths);
    free(steps.items);
    return names;
}
