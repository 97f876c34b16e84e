// Where a call's arguments came from: the user, a document, or the model itself.
#pragma once

#include "engine/event.h"

typedef struct {
    char *name, *text;
} Sighting;

// The documents and tool results that the model has read. Starts zeroed.
typedef LIST(Sighting) Origins;

typedef LIST(QuestionArgument) TracedArguments;

void origins_add(Origins *origins, const char *name, Str text);
void origins_free(Origins *origins);

// `message` is the one just typed, and `typed` all that the user typed. Names point into
// `arguments`, an object or NULL.
TracedArguments origins_trace(const Origins *origins, Str message, Str typed,
                              const Json *arguments);
void traced_arguments_free(TracedArguments *traced);
