#include "chat/attached/folders.h"

#include <ctype.h>

#include "base/text.h"
#include "base/tokens.h"
#include "chat/turn/budget.h"
#include "guard/content/document.h"
#include "retrieval/retrieval.h"

enum { MOST_TOKENS = 4000, QUESTION_BYTES = 2000 };

struct Folders {
    Attachments all;
    size_t searched;
    char *encoding;
    Buffer question;
    size_t taken; // tokens, by the message and its other attachments
    FolderSearch *search;
    Attachments passages;
    Strings sources;
};

// A short document, such as a row of a batch, is as much the question as the prompt is.
static void extend_question(Folders *folders, Str text) {
    folders->taken += tokens_estimate(text);
    buffer_addf(&folders->question, "%.*s\n", STR_ARGS(text_head(text, QUESTION_BYTES)));
}

Folders *folders_new(const TurnRequest *request) {
    Attachments all = {0};
    for (size_t i = 0; i < request->attachment_count; i++)
        if (request->attachments[i].kind == ATTACHMENT_FOLDER)
            attachments_add(&all, request->attachments[i]);
    if (all.count == 0)
        return NULL;
    Folders *folders = xcalloc(1, sizeof *folders);
    *folders = (Folders){.all = all,
                         .encoding = xstrdup(request->encoding),
                         .question = buffer_make(BUFFER_DERIVED)};
    extend_question(folders, request->message);
    for (size_t i = 0; i < request->attachment_count; i++) {
        if (request->attachments[i].kind == ATTACHMENT_TEXT)
            extend_question(folders, request->attachments[i].text);
        else if (request->attachments[i].kind == ATTACHMENT_IMAGE)
            folders->taken += HISTORY_IMAGE_TOKENS;
    }
    return folders;
}

void folders_free(Folders *folders) {
    if (!folders)
        return;
    retrieval_cancel(folders->search);
    attachments_free(&folders->all);
    attachments_free(&folders->passages);
    free(folders->encoding);
    buffer_free(&folders->question);
    strings_free(&folders->sources);
    free(folders);
}

static void on_progress(void *context, const char *text) {
    turn_say(context, EVENT_PROGRESS, "%s", text);
}

static void add_passage(Turn *turn, Str folder, const Passage *passage) {
    const bool is_here = str_is(folder, ".");
    char *name = xformat("%.*s%s%s:%zu-%zu", is_here ? 0 : (int)folder.length, folder.data,
                         is_here || str_ends(folder, STR("/")) ? "" : "/", passage->path,
                         passage->first_line, passage->last_line);
    attachments_add(&turn->folders->passages,
                    (Attachment){name, str(passage->text), .kind = ATTACHMENT_TEXT});
    LIST_PUSH(turn->folders->sources, name);
}

static void on_searched(void *context, const FolderResult *result) {
    Turn *turn = context;
    Folders *folders = turn->folders;
    const Attachment *folder = &folders->all.items[folders->searched++];
    const char *name = folder->name;
    folders->search = NULL;
    if (result->error.message) {
        turn_fail(turn, "%s", result->error.message);
        return;
    }
    for (size_t i = 0; i < result->notices.count; i++)
        turn_say(turn, EVENT_NOTICE, "%s", result->notices.items[i]);
    for (size_t i = 0; i < result->passages.count; i++) {
        add_passage(turn, str(name), &result->passages.items[i]);
        // A passage is not enough to write its whole file anew.
        char *path = xformat("%s/%s", folder->text.data, result->passages.items[i].path);
        files_note_parts(turn->chat, path);
        free(path);
    }
    if (result->passages.count == 0) {
        turn_say(turn, EVENT_NOTICE, "no passage in %s matches the message", name);
        const Str nothing = STR("No passage in this folder matches the user's message.");
        attachments_add(&folders->passages, (Attachment){name, nothing, .kind = ATTACHMENT_TEXT});
    }
    turn_goto(turn, STATE_OPENING);
}

// Half of the room stays free, so that a follow-up question does not push this one out.
static void start_search(Turn *turn) {
    Folders *folders = turn->folders;
    Engine *engine = turn->engine;
    if (!engine->retrieval)
        engine->retrieval = retrieval_new(engine->loop, store_path(engine->store));
    const size_t room = budget_for_history(turn);
    const FolderQuery query = {
        .folder = folders->all.items[folders->searched].text.data,
        .encoding = folders->encoding,
        .settings = engine->settings,
        .own_paths = &toolbox_files(engine->toolbox)->kept,
        .question = buffer_str(&folders->question),
        .tokens =
            size_min((room - size_min(folders->taken, room)) / 2, MOST_TOKENS) / folders->all.count,
        .progress = on_progress,
        .done = on_searched,
        .context = turn,
    };
    folders->search = retrieval_search(engine->retrieval, &query);
}

bool folders_delay(Turn *turn) {
    Folders *folders = turn->folders;
    if (!folders)
        return false;
    retrieval_cancel(folders->search); // one still runs only if the turn was stopped
    folders->search = NULL;
    if (turn->state == STATE_OPENING && !turn->cancelled &&
        folders->searched < folders->all.count) {
        start_search(turn);
        return true;
    }
    return false;
}

bool folders_record(Turn *turn) {
    const Folders *folders = turn->folders;
    for (size_t i = 0; folders && i < folders->all.count; i++)
        if (!conversation_add_folder(turn->engine->store, turn->chat->conversation,
                                     folders->all.items[i].text.data, &turn->error))
            return false;
    return true;
}

char *folders_sources(const Turn *turn) {
    const bool were_sent = turn->folders && turn->folders->sources.count && turn->about;
    return were_sent ? strings_join(&turn->folders->sources, "\n") : NULL;
}

const Attachments *folders_passages(const Folders *folders) {
    return &folders->passages;
}

static bool names_passage(Str name) {
    for (const char *before = "-:"; *before; before++) {
        const size_t end = name.length;
        while (name.length && isdigit((unsigned char)name.data[name.length - 1]))
            name.length--;
        if (name.length == end || name.length == 0 || name.data[--name.length] != *before)
            return false;
    }
    return true;
}

// No document can hold the end of a fence, so that is where each ends.
void folders_drop_passages(Buffer *preamble, Strings *sources) {
    const Str ending = STR(DOCUMENT_FENCE_END "\n\n");
    char *old = buffer_take(preamble);
    Str rest = str(old);
    for (size_t end; (end = str_find(rest, ending)) != NOT_FOUND;
         rest = str_from(rest, end + ending.length)) {
        const size_t name_end = str_find(rest, STR("\">\n"));
        if (!names_passage(str_slice(rest, 0, name_end)))
            buffer_add(preamble, str_slice(rest, 0, end + ending.length));
    }
    buffer_add(preamble, rest);
    free(old);

    char *names = strings_join(sources, "\n");
    strings_free(sources);
    rest = str(names);
    for (Str name; str_split(&rest, '\n', &name);)
        if (!names_passage(name))
            strings_add(sources, name);
    free(names);
}
