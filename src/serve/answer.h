// The JSON bodies of the HTTP API.
#pragma once

#include "json/json.h"

typedef struct {
    unsigned status; // 0 if there is no answer yet
    cJSON *body;     // goes to whoever is given the answer
} ServeAnswer;

// {"error": message}. Under /v1 it is sent in the form of serve_error.
ServeAnswer serve_refusal(unsigned status, const char *message);
// An error as OpenAI's clients read it. `code` may be NULL.
ServeAnswer serve_error(unsigned status, const char *code, const char *message);
// The status for the client when the model server answered with `status`, or with 0 did not.
unsigned serve_upstream_status(int status);

// A request's body, which must be a JSON object.
JsonDocument *serve_read_body(Str body, Error *error);
// NULL for null too, which is how many clients write an absent field.
const Json *serve_optional(const Json *object, const char *key);
