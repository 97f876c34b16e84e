// What the kinds of request share: the client's insides, waiting out a 429, and noticing a stall.
#pragma once

#include "llm/address.h"
#include "llm/wire/dialect.h"

struct LlmClient {
    Http *http;
    Address address;
    char *token, *api_key_env; // either may be NULL
    char *token_owner;         // the other server that `api_key_env` is for, or NULL
    int stall_seconds;
    LlmNotice *notice;
    void *notice_context;
    ServerKind server; // as of the last listing
    Dialects dialects;
    Strings downloaded; // LM Studio's models, as last listed; empty for any other server
};

typedef struct {
    size_t body_limit;
    int timeout_ms;
    void (*data)(LlmRequest *request, Str bytes); // may be NULL; it reports progress
    // Sends again, or cancels the request and then calls its owner.
    void (*ended)(LlmRequest *request, const HttpResponse *response);
    void (*release)(LlmRequest *request);
} RequestKind;

// The first member of each kind's own struct, with the first two fields set.
struct LlmRequest {
    LlmClient *client;
    const RequestKind *kind;
    HttpRequest *http;
    char *url, *json;
    int retries;
    Timer timer;  // until the stall limit, or until the next try
    bool is_held; // while it is, a cancel stops the request and leaves freeing it to the holder
    bool is_cancelled;
};

// `base` is the address's root or its API. It takes over `json`, which is NULL for a GET.
void request_send(LlmRequest *request, const char *base, const char *path, char *json);
// Gives the server another `seconds` (0 for ever), after which the request ends as timed out.
void request_allow(LlmRequest *request, int seconds);
void request_notice(const LlmRequest *request, const char *format, ...) PRINTF_LIKE(2, 3);
