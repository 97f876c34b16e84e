#include "chat/turn/parts.h"

#include "base/tokens.h"
#include "chat/turn/budget.h"
#include "chat/turn/input.h"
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

    LlmRequest *request;
    Scanner *scanner;
    Buffer note;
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
    *parts = (Parts){.name = buffer_take(&listed),
                     .message = message,
                     .notes = buffer_make(BUFFER_DERIVED),
                     .note = buffer_make(BUFFER_DERIVED)};
    size_parts(parts, turn, tokens_estimate(documents));
    buffer_add(&parts->notes, str_trim(documents));
    begin_pass(parts);
    return parts;
}

void parts_free(Parts *parts) {
    if (!parts)
        return;
    if (parts->request)
        llm_cancel(parts->request);
    if (parts->scanner)
        scanner_free(parts->scanner);
    buffer_free(&parts->text);
    buffer_free(&parts->notes);
    buffer_free(&parts->note);
    free(parts->name);
    free(parts);
}

static void on_text(void *context, Channel channel, Str text) {
    Parts *parts = context;
    if (channel == CHANNEL_ANSWER && !memchr(text.data, '\0', text.length))
        buffer_add(&parts->note, text);
}

static void on_was_reasoning(void *context) {
    Parts *parts = context;
    buffer_truncate(&parts->note, 0);
}

static void on_delta(void *context, Channel channel, Str text) {
    const Turn *turn = context;
    scanner_feed(turn->parts->scanner, channel, text);
}

// Notes echo an untrusted document, so they pass the guard too, and no call in them runs.
static void keep_note(const Turn *turn, Parts *parts) {
    Strings removed = {0};
    buffer_addf(&parts->notes, "Notes on part %zu of %zu:\n", ++parts->done, parts->count);
    document_sanitize(turn->engine->settings, str_trim(buffer_str(&parts->note)), &parts->notes,
                      &removed);
    buffer_add(&parts->notes, STR("\n\n"));
    parts->offset += parts->length;
    strings_free(&removed);
}

// Whether the part is worth asking about in another way.
static bool adapt(Turn *turn, Parts *parts, const CompletionEnd *end) {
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

static void on_ended(void *context, const CompletionEnd *end) {
    Turn *turn = context;
    Parts *parts = turn->parts;
    Calls ignored = {0};
    scanner_finish(parts->scanner, &ignored);
    calls_free(&ignored);
    scanner_free(parts->scanner);
    parts->scanner = NULL;
    parts->request = NULL;

    const bool ended_well = end->ending == ENDING_COMPLETE || end->ending == ENDING_TOKEN_LIMIT;
    const Str said = str(end->server_message);
    if (ended_well && str_trim(buffer_str(&parts->note)).length)
        keep_note(turn, parts);
    else if (!adapt(turn, parts, end))
        turn_fail(turn, "part %zu of %s could not be read: %s%s%.*s", parts->done + 1, parts->name,
                  ended_well ? "the model took no notes" : end->error,
                  said.length ? "; the server said: " : "", STR_ARGS(said));
    buffer_truncate(&parts->note, 0);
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
    history_append(messages, "system", document_instructions());
    history_append(messages, "user", buffer_text(&message));

    CompletionRequest request = {
        .model = turn->request.model, .messages = messages, .sampling = turn->request.sampling};
    request.sampling.think = THINK_OFF;
    request.sampling.max_tokens = parts->uncapped ? 0 : note_tokens;
    parts->scanner = scanner_new(turn->engine->settings, SCAN_CHAT,
                                 (ScanSink){on_text, on_was_reasoning, parts});
    parts->request = completion_start(turn->engine->client, &request,
                                      (CompletionSink){on_delta, on_ended, turn});
    cJSON_Delete(messages);
    buffer_free(&message);
}

static void hand_over(Turn *turn, const Parts *parts) {
    char *name = xformat("notes on %s", parts->name);
    Buffer documents = buffer_make(BUFFER_DERIVED);
    document_fence(turn->engine->settings, name, str_trim(buffer_str(&parts->notes)), &documents);
    buffer_add(&documents, STR("\n\n"));
    input_replace_documents(turn, buffer_str(&documents));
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
