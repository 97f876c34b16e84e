#include "chat/turn/parts.h"

#include "base/tokens.h"
#include "chat/turn/budget.h"
#include "guard/content/document.h"

enum {
    LEAST_PART_TOKENS = 256,
    INSTRUCTION_TOKENS = 150,
    SHRINK = 6, // the notes on a part take at most this fraction of it
    TOKENS_PER_WORD = 2,
    MOST_NOTE_WORDS = 1000,
    MOST_PASSES = 6,
};

struct Parts {
    char *name;
    Str message;        // what the notes are for
    bool uncapped;      // the model spent its tokens on thinking, so notes have no limit
    size_t part_tokens; // also what the notes may take in the end
    Buffer text, notes;
    size_t offset, length; // of the part being read, in `text`
    size_t done, count;    // parts
    size_t pass;
};

static size_t room_for_part(const Turn *turn, Str message) {
    const size_t room = budget_for_history(turn);
    return room - size_min(room, tokens_estimate(message) + INSTRUCTION_TOKENS);
}

bool parts_have_room(const Turn *turn, Str message) {
    return room_for_part(turn, message) >= LEAST_PART_TOKENS;
}

static void count_parts(Parts *parts) {
    parts->count = parts->done;
    for (Str rest = str_from(buffer_str(&parts->text), parts->offset); rest.length; parts->count++)
        rest = str_from(rest, tokens_head(rest, parts->part_tokens).length);
}

// Takes the notes so far as the text to read.
static void begin_pass(Parts *parts) {
    buffer_free(&parts->text);
    parts->text = parts->notes;
    parts->notes = buffer_make(BUFFER_DERIVED);
    parts->offset = parts->done = 0;
    parts->pass++;
    count_parts(parts);
}

// `too_many` tokens are known not to fit, whatever the estimate says.
static void size_parts(Parts *parts, const Turn *turn, size_t too_many) {
    parts->part_tokens = size_max(size_min(room_for_part(turn, parts->message), too_many / 3 * 2),
                                  LEAST_PART_TOKENS);
}

Parts *parts_new(const Turn *turn, Str documents, const char *names, Str message) {
    Buffer listed = buffer_make(BUFFER_DERIVED);
    for (Str rest = str(names), name; str_split(&rest, '\n', &name);)
        buffer_addf(&listed, "%.*s%s", STR_ARGS(name), rest.length ? ", " : "");
    Parts *parts = xcalloc(1, sizeof *parts);
    *parts = (Parts){
        .name = buffer_take(&listed), .message = message, .notes = buffer_make(BUFFER_DERIVED)};
    size_parts(parts, turn, tokens_estimate(documents));
    buffer_add(&parts->notes, str_trim(documents));
    begin_pass(parts);
    return parts;
}

void parts_free(Parts *parts) {
    if (!parts)
        return;
    buffer_free(&parts->text);
    buffer_free(&parts->notes);
    free(parts->name);
    free(parts);
}

// Notes echo an untrusted document, so they pass the guard too, and no call in them runs.
static void keep_note(const Turn *turn, Parts *parts, Str note) {
    Strings removed = {0};
    buffer_addf(&parts->notes, "Notes on part %zu of %zu:\n", ++parts->done, parts->count);
    document_sanitize(turn->engine->settings, note, &parts->notes, &removed);
    buffer_add(&parts->notes, STR("\n\n"));
    parts->offset += parts->length;
    strings_free(&removed);
}

// Whether the part is worth asking about in another way.
static bool adapt(Turn *turn, Parts *parts, const GuardedResult *end) {
    if (end->ending == ENDING_TOKEN_LIMIT && !parts->uncapped) {
        parts->uncapped = true;
        return true;
    }
    if (end->ending != ENDING_OVERFLOW || parts->part_tokens == LEAST_PART_TOKENS)
        return false;
    budget_learn_context(turn, end->context);
    size_parts(parts, turn, parts->part_tokens);
    count_parts(parts);
    return true;
}

static void on_done(void *context) {
    Turn *turn = context;
    Parts *parts = turn->parts;
    const GuardedResult *end = guarded_completion_result(turn->reply);
    const Str note = str_trim(buffer_str(&end->reply->answer));
    const bool ended_well = end->ending == ENDING_COMPLETE || end->ending == ENDING_TOKEN_LIMIT;
    if (ended_well && note.length)
        keep_note(turn, parts, note);
    else if (!end->cancelled && !adapt(turn, parts, end))
        turn_fail(turn, "part %zu of %s could not be read: %s", parts->done + 1, parts->name,
                  ended_well ? "the model took no notes" : end->error.message);
    turn_close_reply(turn);
    turn_goto(turn, STATE_READING_PARTS);
}

// The request holds nothing of the system prompt, so its reply needs no leak guard.
static void request_notes(Turn *turn, Parts *parts, Str part) {
    const size_t note_tokens = parts->part_tokens / SHRINK;
    Buffer message = buffer_make(BUFFER_DERIVED);
    document_fence(turn->engine->settings, parts->name, part, &message);
    buffer_addf(&message,
                "\n\nThat was part %zu of %zu. Write notes on it in at most %zu words, with the "
                "facts, names and figures that this request needs: %.*s",
                parts->done + 1, parts->count,
                size_min(note_tokens / TOKENS_PER_WORD, MOST_NOTE_WORDS), STR_ARGS(parts->message));
    cJSON *messages = cJSON_CreateArray();
    message_list_append(messages, "system", document_instructions());
    message_list_append(messages, "user", buffer_text(&message));

    CompletionRequest request = {
        .model = turn->request.model, .messages = messages, .sampling = turn->request.sampling};
    request.sampling.think = THINK_OFF;
    request.sampling.max_tokens = parts->uncapped ? 0 : note_tokens;
    turn_open_reply(turn, (ReplySetup){.unprotected = true},
                    (GuardedSink){.reply.context = turn, .done = on_done});
    guarded_completion_request(turn->reply, &request);
    cJSON_Delete(messages);
    buffer_free(&message);
}

static void replace_documents(Turn *turn, const Parts *parts, Str documents) {
    History *history = &turn->chat->history;
    char *sent = xformat("%.*s%.*s", STR_ARGS(documents), STR_ARGS(parts->message));
    history_set_content(history, history->entries.count - 1, sent);
    Error error = {0};
    if (!message_set_sent(turn->engine->store, turn->about, sent, &error))
        turn_fail(turn, "%s", error.message);
    error_clear(&error);
    free(sent);
}

static void hand_over(Turn *turn, const Parts *parts) {
    char *name = xformat("notes on %s", parts->name);
    Buffer documents = buffer_make(BUFFER_DERIVED);
    document_fence(turn->engine->settings, name, str_trim(buffer_str(&parts->notes)), &documents);
    buffer_add(&documents, STR("\n\n"));
    replace_documents(turn, parts, buffer_str(&documents));
    turn_say(turn, EVENT_NOTICE, "%s was read in parts; the answer rests on the model's notes",
             parts->name);
    turn_goto(turn, STATE_REQUESTING);
    buffer_free(&documents);
    free(name);
}

void parts_read_next(Turn *turn) {
    Parts *parts = turn->parts;
    if (parts->done == parts->count) {
        if (tokens_estimate(buffer_str(&parts->notes)) <= parts->part_tokens) {
            hand_over(turn, parts);
            parts_free(parts);
            turn->parts = NULL;
            return;
        }
        if (parts->pass == MOST_PASSES || parts->notes.length >= parts->text.length) {
            turn_fail(turn, "the model's notes on %s stay too long for its context", parts->name);
            return;
        }
        begin_pass(parts);
    }
    const Str part =
        tokens_head(str_from(buffer_str(&parts->text), parts->offset), parts->part_tokens);
    parts->length = part.length;
    turn_say(turn, EVENT_PROGRESS, "%s %s, part %zu of %zu",
             parts->pass == 1 ? "reading" : "condensing the notes on", parts->name, parts->done + 1,
             parts->count);
    request_notes(turn, parts, part);
}
