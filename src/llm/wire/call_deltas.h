// Puts a reply's tool calls together from their pieces.
#pragma once

#include "guard/scan/call.h"
#include "llm/wire/scan.h"

enum { CALL_COUNT_LIMIT = 128 };

typedef struct {
    size_t index;
    Buffer id, name, arguments; // still escaped, as a character may be split between pieces
    Buffer extra;               // its "extra_content", as JSON
} PartialCall;

// It starts zeroed.
typedef struct {
    LIST(PartialCall) calls;
    size_t size; // bytes taken so far
    bool too_many;
} CallDeltas;

// Reads a "tool_calls" array. In a whole message, each item is a call of its own.
void call_deltas_read(CallDeltas *deltas, JsonScan *scanner, bool is_whole);
// A call that never got a name is left out.
void call_deltas_finish(const CallDeltas *deltas, Calls *calls);
void call_deltas_free(CallDeltas *deltas);
