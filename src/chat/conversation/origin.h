// Where a call's arguments came from: the user, a document, or the model itself.
#pragma once

#include "engine/event.h"
#include "guard/gate/typed.h"

typedef struct {
    char *name, *text;
} Sighting;

// The documents and tool results that the model has read. Starts zeroed.
typedef LIST(Sighting) Origins;

// What the user typed, kept ready from one call to the next. Starts zeroed.
typedef struct {
    TypedText message, all;
} OwnWords;

typedef LIST(QuestionArgument) TracedArguments;

void origins_add(Origins *origins, const char *name, Str text);
// The same for a large text, which it takes.
void origins_take(Origins *origins, const char *name, Buffer *text);
void origins_free(Origins *origins);

// `message` is the one just typed, and `all` all that the user typed.
void own_words_set(OwnWords *own, Str message, Str all);
void own_words_free(OwnWords *own);

// Names point into `arguments`, an object or NULL.
TracedArguments origins_trace(const Origins *origins, const OwnWords *own, const Json *arguments);
void traced_arguments_free(TracedArguments *traced);
