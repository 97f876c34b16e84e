#include "ui/transcript/replay.h"

#include "ui/transcript/note.h"

typedef struct {
    RowId message, verdict;
    TranscriptEntry *note;
} Remark;

typedef struct {
    Transcript *transcript;
    LIST(Remark) remarks; // by message
    size_t next;
} Replay;

static bool keep_verdict(void *context, const Verdict *verdict) {
    Replay *replay = context;
    if (replay->remarks.count > 0) {
        const Remark last = replay->remarks.items[replay->remarks.count - 1];
        if (last.message == verdict->message && note_absorb(last.note, verdict))
            return true;
    }
    LIST_PUSH(replay->remarks, (Remark){verdict->message, verdict->id, note_verdict(verdict)});
    return true;
}

static int compare_remarks(const void *left, const void *right) {
    const Remark *a = left;
    const Remark *b = right;
    if (a->message != b->message)
        return a->message < b->message ? -1 : 1;
    return a->verdict < b->verdict ? -1 : 1;
}

// Those about messages that were taken back are dropped.
static void add_remarks(Replay *replay, RowId message) {
    for (; replay->next < replay->remarks.count; replay->next++) {
        const Remark *remark = &replay->remarks.items[replay->next];
        if (remark->message > message)
            break;
        if (remark->message == message)
            transcript_add(replay->transcript, remark->note);
        else
            entry_free(remark->note);
    }
}

static void add_reply(Transcript *transcript, const Message *message) {
    if (str_trim(str(message->reasoning)).length > 0)
        transcript_add(transcript, entry_new(ENTRY_REASONING, str(message->reasoning)))
            ->duration_ms = message->reasoning_ms;
    if (str_trim(str(message->text)).length > 0)
        transcript_add(transcript, entry_new(ENTRY_REPLY, str(message->text)))->is_json =
            entry_is_json(str(message->text));
    if (message->status == MESSAGE_CANCELLED)
        transcript_add(transcript, note_new(TONE_INFO, "stopped", NULL));
    else if (message->status == MESSAGE_FAILED)
        transcript_add(transcript, note_failure("failed", message->error));
}

static bool add_message(void *context, const Message *message) {
    Replay *replay = context;
    if (message->role == ROLE_ASSISTANT)
        add_reply(replay->transcript, message);
    if (message->role == ROLE_USER) {
        transcript_add(replay->transcript, entry_new(ENTRY_USER, str(message->text)));
        if (message->sources && *message->sources)
            transcript_add(replay->transcript, note_sources(message->sources));
    }
    add_remarks(replay, message->id);
    return true;
}

bool replay_conversation(Transcript *transcript, Store *store, RowId conversation, Error *error) {
    Replay replay = {.transcript = transcript};
    bool read = verdicts_of_conversation(store, conversation, keep_verdict, &replay, error);
    if (replay.remarks.count > 0)
        qsort(replay.remarks.items, replay.remarks.count, sizeof(Remark), compare_remarks);
    read = read && messages_list(store, conversation, OLDEST_FIRST, add_message, &replay, error);
    add_remarks(&replay, INT64_MAX);
    free(replay.remarks.items);
    return read;
}
