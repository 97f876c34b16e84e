// The body of a request to /validate.
#pragma once

#include "schema/schema.h"

// All but the schema points into the body.
typedef struct {
    Str prompt;
    Schema *schema;
    const char *model;    // or NULL
    const Json *fallback; // or NULL
    int retries;
} ServeRequest;

// Free it even if this fails.
bool serve_request_read(const Json *body, ServeRequest *request, Error *error);
void serve_request_free(ServeRequest *request);
