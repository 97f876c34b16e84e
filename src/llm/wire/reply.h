// Reads the body of a successful completion, streamed or whole, from bytes split anywhere. No I/O.
#pragma once

#include "guard/scan/scanner.h"
#include "llm/wire/thought.h"
#include "net/sse.h"

// Answer, reasoning and calls together.
#define REPLY_SIZE_LIMIT (8 * MIB)

typedef enum {
    REPLY_OPEN,
    REPLY_CLOSED, // which alone does not make it complete: see `finish_reason`
    REPLY_ERROR,  // `error` holds the event or the body that said so
    REPLY_GARBLED,
    REPLY_TOO_LARGE,
} ReplyState;

typedef enum { BODY_UNKNOWN, BODY_STREAM, BODY_WHOLE } BodyForm;

// Deltas that came together are joined. The text is valid UTF-8.
typedef void ReplyText(void *context, Channel channel, Str text);

typedef struct {
    ReplyState state;
    BodyForm form;
    Buffer model, finish_reason, error;
    CallDeltas calls;
    Thought thought;
    size_t prompt_tokens, completion_tokens;

    // May be set. It gets each event that was read as part of the reply, as the server wrote it.
    void (*on_event)(void *context, Str json);

    // The rest is the reader's own.
    ReplyText *emit;
    void *context;
    Sse sse;
    Buffer whole;
    Channel channel; // of `text`
    Buffer text;
    Buffer unfinished[CHANNEL_REASONING + 1]; // half a character, still escaped
    size_t size;
} Reply;

Reply reply_make(ReplyText *emit, void *context);
void reply_free(Reply *reply);

void reply_feed(Reply *reply, Str bytes);
// Grows as the reply does, and not with keep-alive comments or empty deltas.
size_t reply_progress(const Reply *reply);
// After the last bytes. The state is then no longer REPLY_OPEN.
void reply_close(Reply *reply);
