// Something that a model wants done, as it wrote it.
#pragma once

#include "base/str.h"

typedef enum {
    CALL_NATIVE, // in the protocol's tool_calls
    CALL_TEXT,   // a tool call written into the answer
    CALL_MARKER, // the arguments are its named groups
} CallForm;

// Owns its strings, and none is NULL.
typedef struct {
    CallForm form;
    char *name;
    char *arguments; // meant to be a JSON object, and may be anything
} Call;

typedef LIST(Call) Calls;

void calls_add(Calls *calls, CallForm form, Str name, Str arguments);
void calls_free(Calls *calls);
