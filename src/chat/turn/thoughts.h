// The reasoning behind the calls of one turn, which goes back to the model until the turn ends. It
// is never stored.
#pragma once

#include <cJSON.h>

#include "base/str.h"

typedef struct {
    char *call_id; // of the reply's first call
    cJSON *thought;
    size_t tokens;
} KeptThought;

// Starts zeroed.
typedef struct {
    LIST(KeptThought) kept;
    size_t tokens;  // estimated
    bool has_calls; // a reply of this turn had some, with or without reasoning
} Thoughts;

// `calls` is the reply's "tool_calls" as JSON; either may be NULL. The oldest thoughts go once they
// pass a share of `context`, unless that is 0.
void thoughts_keep(Thoughts *thoughts, const char *calls, const cJSON *thought, size_t context);
// Puts each on its message among a request's `messages`.
void thoughts_attach(const Thoughts *thoughts, cJSON *messages);
void thoughts_free(Thoughts *thoughts);
