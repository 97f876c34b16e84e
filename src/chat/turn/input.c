#include "chat/turn/input.h"

#include "base/text.h"
#include "base/tokens.h"
#include "chat/attached/folders.h"
#include "chat/attached/images.h"
#include "chat/context/revision.h"
#include "chat/evidence.h"
#include "chat/turn/budget.h"
#include "chat/turn/parts.h"
#include "chat/turn/record.h"
#include "guard/content/document.h"
#include "os/worker.h"

// Guarding more than this takes longer than a frame.
#define QUICK_DOCUMENT_BYTES MIB
enum { GUARDING_POLL_MS = 20 };

typedef struct {
    char *name;
    Buffer text; // as it came, and then sanitized
    Strings removed;
    bool is_sanitized;
} Document;

struct Input {
    LIST(Document) documents;
    Images images;
    Document message; // sanitized only if it was not typed
    size_t replaced;
    Worker *guarding;    // has the documents and the chat's placeholders while it runs
    bool could_be_parts; // it has documents, not yet read in parts, and there is room for that
};

static Document document_of(const char *name, Str text) {
    Document document = {.name = xstrdup(name), .text = buffer_make(BUFFER_DERIVED)};
    buffer_add(&document.text, text);
    return document;
}

static void free_document(Document *document) {
    free(document->name);
    buffer_free(&document->text);
    strings_free(&document->removed);
}

Input *input_new(const TurnRequest *request, size_t replaced) {
    Input *input = xcalloc(1, sizeof *input);
    input->replaced = replaced;
    input->message = document_of("the input", request->message);
    for (size_t i = 0; i < request->attachment_count; i++) {
        const Attachment *attachment = &request->attachments[i];
        if (attachment->kind == ATTACHMENT_TEXT)
            LIST_PUSH(input->documents, document_of(attachment->name, attachment->text));
        else if (attachment->kind == ATTACHMENT_IMAGE)
            images_add(&input->images, attachment);
    }
    return input;
}

void input_free(Input *input) {
    if (!input)
        return;
    worker_join(input->guarding);
    for (size_t i = 0; i < input->documents.count; i++)
        free_document(&input->documents.items[i]);
    free(input->documents.items);
    images_free(&input->images);
    free_document(&input->message);
    free(input);
}

static void sanitize(Chat *chat, Document *document) {
    if (document->is_sanitized)
        return;
    document->is_sanitized = true;
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    document_guard(chat->engine->settings, &chat->files.session.placeholders,
                   buffer_str(&document->text), &guarded, &document->removed);
    buffer_free(&document->text);
    document->text = guarded;
}

void input_result(Turn *turn, const char *name, Str output, size_t tokens, Buffer *out) {
    Document document = document_of(name, output);
    sanitize(turn->chat, &document);
    record_removals(turn, document.name, &document.removed);
    const Str whole = buffer_str(&document.text);
    const Str kept = tokens_head(whole, tokens);
    document_fence(turn->engine->settings, name, kept, out);
    origins_add(&turn->chat->origins, name, kept);
    if (kept.length < whole.length) {
        files_note_parts(turn->chat, name);
        const size_t percent = size_max(100 * kept.length / whole.length, 1);
        buffer_addf(out, "\n[Only the first %zu%% of it fits the context.]", percent);
        turn_say(turn, EVENT_NOTICE,
                 "only the first %zu%% of %s fits the context; attach it as a file to have all of "
                 "it read in parts",
                 percent, name);
    }
    free_document(&document);
}

static void add_passages(Input *input, const Attachments *passages) {
    for (size_t i = 0; i < passages->count; i++) {
        Document document = document_of(passages->items[i].name, passages->items[i].text);
        if (str_contains(passages->items[i].text, STR(PLACEHOLDER_UNNUMBERED_CREDENTIAL)))
            strings_add(&document.removed, STR("credentials"));
        LIST_PUSH(input->documents, document);
    }
}

static void add_document(Chat *chat, Document *document, Buffer *preamble) {
    sanitize(chat, document);
    document_fence(chat->engine->settings, document->name, buffer_str(&document->text), preamble);
    buffer_add(preamble, STR("\n\n"));
}

// What comes before the user's own words: news of markers, and the documents.
static void gather(Turn *turn, Buffer *preamble, Strings *sources) {
    Input *input = turn->input;
    if (input->replaced != NOT_FOUND) {
        const HistoryEntry *old = &turn->chat->history.entries.items[input->replaced];
        if (str_ends(str(old->content), str(old->typed)))
            buffer_add(preamble, (Str){old->content, strlen(old->content) - strlen(old->typed)});
        if (old->sources)
            strings_add(sources, str(old->sources));
        images_inherit(&input->images, old->images);
    }
    if (turn->folders) {
        folders_drop_passages(preamble, sources);
        add_passages(input, folders_passages(turn->folders));
    }
    buffer_add(preamble, buffer_str(&turn->chat->news));
    for (size_t i = 0; i < input->documents.count; i++) {
        Document *document = &input->documents.items[i];
        add_document(turn->chat, document, preamble);
        strings_add(sources, str(document->name));
    }
    if (turn->request.untyped) {
        sanitize(turn->chat, &input->message);
    } else {
        buffer_truncate(&input->message.text, 0);
        buffer_add(&input->message.text, turn->request.message);
    }
}

void input_preview(Chat *chat, const TurnRequest *request, Buffer *out) {
    Input *input = input_new(request, NOT_FOUND);
    buffer_add(out, buffer_str(&chat->news));
    for (size_t i = 0; i < input->documents.count; i++)
        add_document(chat, &input->documents.items[i], out);
    input_free(input);
}

static void refuse_as_too_long(Turn *turn, size_t tokens, bool has_documents) {
    turn->end.status = TURN_TOO_LONG;
    turn->end.wants_parts = turn->input->could_be_parts;
    const size_t room = budget_real_tokens(turn->engine, budget_for_message(turn));
    if (turn->context == 0)
        turn_fail(turn,
                  "this takes about %zu tokens, and the limit is %zu for a server that does not "
                  "tell its context (server.context sets it)",
                  budget_real_tokens(turn->engine, tokens), room);
    else if (room == 0)
        turn_fail(turn,
                  "the system prompt and the tools alone fill the model's context of %zu "
                  "tokens; make them fewer or shorter, or load the model with a larger context",
                  turn->context);
    else
        turn_fail(turn,
                  "%s about %zu tokens, too many for the model's context of %zu, which has room "
                  "for %zu%s",
                  has_documents ? "the message and its documents take" : "the message takes",
                  budget_real_tokens(turn->engine, tokens), turn->context, room,
                  turn->end.wants_parts
                      ? ""
                      : "; shorten the message, or load the model with a larger context");
}

static bool retract_replaced(Turn *turn) {
    const size_t replaced = turn->input->replaced;
    if (replaced == NOT_FOUND || revision_retract(turn->chat, replaced, &turn->error))
        return true;
    turn_goto(turn, STATE_ENDING);
    return false;
}

static char *request_behind_question(const History *history) {
    const size_t opening = history_last_turn(history, history->entries.count);
    if (opening == NOT_FOUND)
        return NULL;
    const HistoryEntry *last = &history->entries.items[history->entries.count - 1];
    const bool asks = last->role == ROLE_ASSISTANT && reply_ends_in_question(str(last->content));
    const HistoryEntry *request = &history->entries.items[opening];
    return asks ? xstrdup(request->own_words ? request->own_words : request->typed) : NULL;
}

// Takes the preamble, which may be tens of megabytes.
static bool store_message(Turn *turn, Buffer *preamble, const Strings *sources) {
    Chat *chat = turn->chat;
    turn->earlier = request_behind_question(&chat->history);
    buffer_add(preamble, buffer_str(&turn->input->message.text));
    char *sent = buffer_take(preamble);
    char *names = sources->count ? strings_join(sources, "\n") : NULL;
    const Strings *urls = &turn->input->images.urls;
    char *images = urls->count ? strings_join(urls, "\n") : NULL;
    Message message = {.role = ROLE_USER,
                       .text = turn->request.message.data,
                       .own_words = turn_quoted_words(turn),
                       .sent = str_is(turn->request.message, sent) ? NULL : sent,
                       .sources = names,
                       .images = images};
    const bool ok = record_message(turn, &message);
    free(images);
    free(names);
    free(sent);
    if (!ok)
        return false;

    buffer_truncate(&chat->news, 0);
    chat_note_typed(chat, &message);
    turn_emit(turn, (Event){.kind = EVENT_STORED});
    images_announce(turn, &turn->input->images);
    background_report(turn);
    record_removals(turn, turn->input->message.name, &turn->input->message.removed);
    for (size_t i = 0; i < turn->input->documents.count; i++) {
        Document *document = &turn->input->documents.items[i];
        record_removals(turn, document->name, &document->removed);
        origins_take(&chat->origins, document->name, &document->text);
    }
    if (!folders_record(turn))
        turn_goto(turn, STATE_ENDING);
    return !turn->error.message;
}

static void sanitize_all(void *context) {
    Turn *turn = context;
    for (size_t i = 0; i < turn->input->documents.count; i++)
        sanitize(turn->chat, &turn->input->documents.items[i]);
}

static void on_sanitized(void *context) {
    ((Turn *)context)->input->guarding = NULL;
}

static bool has_much_to_guard(const Input *input) {
    size_t bytes = 0;
    for (size_t i = 0; i < input->documents.count; i++)
        if (!input->documents.items[i].is_sanitized)
            bytes += input->documents.items[i].text.length;
    return bytes > QUICK_DOCUMENT_BYTES;
}

// It polls, so that a turn that is stopped meanwhile still enters its state and stores the message.
bool input_delays(Turn *turn) {
    Input *input = turn->input;
    if (turn->state != STATE_OPENING || turn->cancelled || turn->engine->frontend != FRONTEND_CHAT)
        return false;
    if (!input->guarding && has_much_to_guard(input)) {
        input->guarding = worker_start(turn->engine->loop, sanitize_all, on_sanitized, turn);
        turn_say(turn, EVENT_PROGRESS, "checking the documents");
    }
    if (input->guarding)
        loop_start_timer(turn->engine->loop, &turn->step, GUARDING_POLL_MS, turn->enter_state,
                         turn);
    return input->guarding != NULL;
}

void input_open(Turn *turn) {
    worker_join(turn->input->guarding);
    turn->input->guarding = NULL;
    if (!turn->request.model) {
        turn_fail(turn, "no model is chosen");
        return;
    }
    const Images *images = &turn->input->images;
    if (!images_check(turn, images))
        return;
    Buffer preamble = buffer_make(BUFFER_DERIVED);
    Strings sources = {0};
    gather(turn, &preamble, &sources);
    const Str message = buffer_str(&turn->input->message.text);
    const size_t all =
        tokens_estimate(message) + tokens_estimate(buffer_str(&preamble)) + images_tokens(images);
    turn->input->could_be_parts = sources.count && parts_have_room(turn, message);
    for (size_t i = 0; i < images->names.count; i++)
        strings_add(&sources, str(images->names.items[i]));
    const bool in_parts =
        turn->request.in_parts && turn->input->could_be_parts && all > budget_for_history(turn);

    if (!in_parts && all > budget_for_message(turn))
        refuse_as_too_long(turn, all, sources.count > 0);
    else if (retract_replaced(turn) && store_message(turn, &preamble, &sources))
        turn_goto(turn,
                  in_parts && input_turn_to_parts(turn) ? STATE_READING_PARTS : STATE_REQUESTING);
    strings_free(&sources);
    buffer_free(&preamble);
}

bool input_turn_to_parts(Turn *turn) {
    const History *history = &turn->chat->history;
    const HistoryEntry *last = &history->entries.items[history->entries.count - 1];
    if (!turn->input->could_be_parts || last->role != ROLE_USER)
        return false;
    turn->end.wants_parts = !turn->request.in_parts;
    if (turn->end.wants_parts)
        return false;
    turn->input->could_be_parts = false;
    const Str message = buffer_str(&turn->input->message.text);
    const Str documents = {last->content, strlen(last->content) - message.length};
    files_note_parts(turn->chat, last->sources);
    turn->parts = parts_new(turn, documents, last->sources, message);
    return true;
}
