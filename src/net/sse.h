// Server-sent events, read from bytes that may be split anywhere.
#pragma once

#include "base/buffer.h"

#define SSE_EVENT_LIMIT (16 * MIB)

typedef struct {
    Buffer line, data;
    bool is_error, was_taken;
    char *last_id;   // of an event, or NULL
    size_t retry_ms; // how long the server wants a client to wait before it reconnects; or 0
} Sse;

typedef struct {
    Str data;      // never empty; valid until the reader is next used
    bool is_error; // it came as "event: error", or on an "error:" line
} SseEvent;

Sse sse_make(void);
void sse_free(Sse *sse);

// Takes bytes off `input` up to the end of the next event. False once it has none left, or when
// an event passed the limit.
bool sse_next(Sse *sse, Str *input, SseEvent *event);
// After the last bytes: an event that lacked its blank line.
bool sse_last(Sse *sse, SseEvent *event);
// Drops what is unfinished, for the bytes of another connection.
void sse_reconnect(Sse *sse);
bool sse_overflowed(const Sse *sse);
