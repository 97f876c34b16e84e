// Where the HTTP API listens, and whom it answers. No I/O.
#pragma once

#include "base/error.h"
#include "base/str.h"
#include "serve/answer.h"

#define SERVE_TOKEN_VARIABLE "CHAPERONE_SERVE_TOKEN"

typedef struct {
    char *host; // without brackets; the caller frees it
    uint16_t port;
    bool is_loopback;
    const char *token; // or NULL
} ServeAccess;

// `listen` is HOST:PORT. `token` may be NULL or empty, on loopback only, and must outlive `access`.
bool serve_access_read(const char *listen, const char *token, ServeAccess *access, Error *error);

// From the request's headers, each NULL if it is absent. The status is 0 if it may go on.
ServeAnswer serve_access_judge(const ServeAccess *access, const char *host, const char *origin,
                               const char *authorization);
