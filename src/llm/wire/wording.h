// The JSON of a completion request, in the dialect of its model. No I/O.
#pragma once

#include "llm/completion.h"
#include "llm/wire/dialect.h"

// A copy of the request, so that it can be worded again after a refusal.
typedef struct {
    char *model;
    char *messages;     // as JSON
    char *fixed_fields; // JSON members that no dialect changes, each after a comma
    Sampling sampling;
    unsigned wanted, sent;                   // sets of Feature
    bool has_own_temperature, has_own_top_p; // among the fixed fields
} Wording;

Wording wording_make(const CompletionRequest *request);
void wording_free(Wording *wording);

// The caller frees the result.
char *wording_write(Wording *wording, const Dialect *dialect);
// The features of the last wording that an answer refuses by name; 0 if it is no such refusal.
unsigned wording_find_refused(const Wording *wording, const HttpResponse *response);
