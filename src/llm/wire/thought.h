// The reasoning behind a reply's calls. Thinking models need it back with those calls until the
// turn ends, in just the fields that it came in.
#pragma once

#include <cJSON.h>

#include "llm/wire/call_deltas.h"

typedef enum { THOUGHT_CONTENT, THOUGHT_REASONING, THOUGHT_DETAILS, THOUGHT_FIELDS } ThoughtField;

// Each field's pieces as they were written, so that a reply with no calls costs only a copy.
typedef struct {
    Buffer pieces[THOUGHT_FIELDS];
} Thought;

Thought thought_make(void);
void thought_free(Thought *thought);
// THOUGHT_FIELDS if a delta's `key` is not one.
ThoughtField thought_field(Str key);
void thought_add(Thought *thought, ThoughtField field, Str json);
// NULL if there is nothing to send back. The caller deletes it.
cJSON *thought_finish(const Thought *thought, const CallDeltas *deltas);

// These work on an assistant message with calls, in the protocol's form.
void thought_attach(cJSON *message, const cJSON *thought);
bool thought_is_attached(const cJSON *message);
void thought_detach(cJSON *message);
