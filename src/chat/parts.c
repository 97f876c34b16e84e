#include "chat/parts.h"

#include "chat/budget.h"
#include "chat/intake.h"
#include "chat/tokens.h"
#include "guard/document.h"

enum {
    LEAST_PART_TOKENS = 256,
    INSTRUCTION_TOKENS = 150,
    SHRINK = 6, // the notes on a part take at most this fraction of it
    MOST_PASSES = 6,
};

struct Parts {
    char *name;
    size_t part_tokens; // also what the notes may take in the end
    Buffer text, notes;
    size_t offset;        // of the next part in `text`
    size_t number, count; // of the part being read, from 1
    size_t pass;

    LlmRequest *request;
    Stages *stages;
    Buffer note;
};

static size_t room_for_part(const Turn *turn, size_t message_tokens) {
    const size_t room = budget_for_history(turn);
    return room - size_min(room, message_tokens + INSTRUCTION_TOKENS);
}

bool parts_have_room(const Turn *turn, size_t message_tokens) {
    return room_for_part(turn, message_tokens) >= LEAST_PART_TOKENS;
}

// Takes the notes so far as the text to read.
static void begin_pass(Parts *parts) {
    buffer_free(&parts->text);
    parts->text = parts->notes;
    parts->notes = buffer_make(BUFFER_DERIVED);
    parts->offset = parts->number = parts->count = 0;
    parts->pass++;
    for (Str rest = buffer_str(&parts->text); rest.length; parts->count++)
        rest = str_from(rest, tokens_head(rest, parts->part_tokens).length);
}

Parts *parts_new(const Turn *turn, Str documents, const Strings *names) {
    Parts *parts = xcalloc(1, sizeof *parts);
    parts->name = strings_join(names, ", ");
    parts->part_tokens =
        size_max(room_for_part(turn, tokens_estimate(turn->request.message)), LEAST_PART_TOKENS);
    parts->note = buffer_make(BUFFER_DERIVED);
    parts->notes = buffer_make(BUFFER_DERIVED);
    buffer_add(&parts->notes, str_trim(documents));
    begin_pass(parts);
    return parts;
}

void parts_free(Parts *parts) {
    if (!parts)
        return;
    if (parts->request)
        llm_cancel(parts->request);
    if (parts->stages)
        stages_free(parts->stages);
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
    stages_feed(turn->parts->stages, channel, text);
}

// Notes echo an untrusted document, so they pass the guard too, and no call in them runs.
static void keep_note(const Turn *turn, Parts *parts) {
    Strings removed = {0};
    buffer_addf(&parts->notes, "Notes on part %zu of %zu:\n", parts->number, parts->count);
    document_sanitize(turn->engine->settings, str_trim(buffer_str(&parts->note)), &parts->notes,
                      &removed);
    buffer_add(&parts->notes, STR("\n\n"));
    buffer_truncate(&parts->note, 0);
    strings_free(&removed);
}

static void on_ended(void *context, const CompletionEnd *end) {
    Turn *turn = context;
    Parts *parts = turn->parts;
    Calls ignored = {0};
    stages_finish(parts->stages, &ignored);
    calls_free(&ignored);
    stages_free(parts->stages);
    parts->stages = NULL;
    parts->request = NULL;

    const bool ended_well = end->ending == ENDING_COMPLETE || end->ending == ENDING_TOKEN_LIMIT;
    if (ended_well && str_trim(buffer_str(&parts->note)).length) {
        keep_note(turn, parts);
        turn_goto(turn, STATE_READING_PARTS);
    } else {
        turn_fail(turn, "part %zu of %s could not be read: %s", parts->number, parts->name,
                  ended_well ? "the model took no notes" : end->error);
    }
}

// The request holds nothing of the system prompt, so its reply needs no leak guard.
static void request_notes(Turn *turn, Parts *parts, Str part) {
    Buffer message = buffer_make(BUFFER_DERIVED);
    document_fence(turn->engine->settings, parts->name, part, &message);
    buffer_addf(&message,
                "\n\nThat was part %zu of %zu. Write brief notes on it, with the facts, names and "
                "figures that this request needs: %s",
                parts->number, parts->count, turn->request.message.data);
    cJSON *messages = cJSON_CreateArray();
    history_append(messages, "system", document_instructions());
    history_append(messages, "user", buffer_text(&message));

    CompletionRequest request = {
        .model = turn->request.model, .messages = messages, .sampling = turn->request.sampling};
    request.sampling.think = THINK_OFF;
    request.sampling.max_tokens = parts->part_tokens / SHRINK;
    parts->stages = stages_new(turn->engine->settings, STAGES_CHAT,
                               (StageSink){on_text, on_was_reasoning, parts});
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
    intake_replace_documents(turn, buffer_str(&documents));
    turn_say(turn, EVENT_NOTICE, "%s was read in parts; the answer rests on the model's notes",
             parts->name);
    turn_goto(turn, STATE_REQUESTING);
    buffer_free(&documents);
    free(name);
}

void parts_read_next(Turn *turn) {
    Parts *parts = turn->parts;
    if (parts->number == parts->count) {
        if (tokens_estimate(buffer_str(&parts->notes)) <= parts->part_tokens) {
            hand_over(turn, parts);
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
    parts->offset += part.length;
    parts->number++;
    turn_say(turn, EVENT_PROGRESS, "%s %s, part %zu of %zu",
             parts->pass == 1 ? "reading" : "condensing the notes on", parts->name, parts->number,
             parts->count);
    request_notes(turn, parts, part);
}
