// HTTP on the event loop. Redirects are never followed, and loopback never goes through a proxy.
#pragma once

#include "base/str.h"
#include "os/worker.h"

// The connections that requests share.
typedef struct Http Http;

// It frees itself just before `ended`.
typedef struct HttpRequest HttpRequest;

// Borrowed only until http_start returns.
typedef struct {
    const char *url;        // http or https
    const char *json;       // the body of a POST; NULL for a GET
    const char *token;      // sent as a bearer token; may be NULL
    const char *accept;     // may be NULL
    size_t body_limit;      // in bytes, after decompression
    int timeout_ms;         // for the whole request; 0 for none
    const char *method;     // in place of GET or POST; may be NULL
    const Strings *headers; // more lines, as "Name: value"; may be NULL
    bool is_download;       // the bytes come uncompressed, and a minute of silence ends it
} HttpOptions;

typedef enum {
    HTTP_ANSWERED, // whole, with any status
    HTTP_UNREACHABLE,
    HTTP_NOT_ADMITTED,
    HTTP_TIMED_OUT,
    HTTP_TOO_LARGE,
    HTTP_BROKEN, // anything else, such as a bad certificate or a connection that dropped
} HttpOutcome;

// Valid only during the callback.
typedef struct {
    HttpOutcome outcome;
    const char *error;          // the cause, unless it was answered
    int status;                 // 0 if none came
    const char *content_type;   // the whole header, or ""
    const char *location;       // where a redirect points, as a full URL; or NULL
    int64_t retry_after;        // in seconds; 0 if the server does not say
    Str body;                   // what `data` did not take; NUL-terminated
    const HttpRequest *request; // for http_header
} HttpResponse;

// No callback comes from inside http_start. Only `ended` is required.
typedef struct {
    void (*ended)(void *context, const HttpResponse *response);
    // Takes the body of a 2xx answer as it comes.
    void (*data)(void *context, Str bytes);
    // Asked before connecting to each address that the host resolves to, such as "192.0.2.1" or
    // "2001:db8::1". Such a request uses no proxy and no earlier connection, since either would
    // hide the address. It may not start or cancel requests.
    bool (*admit)(void *context, const char *address);
    void *context;
} HttpSink;

// Loads and starts libcurl on another core, while the caller reads its settings and opens the log.
// Join the worker before the loop runs.
Worker *http_prepare(Loop *loop);
Http *http_new(Loop *loop);
// Its requests must have ended or been cancelled.
void http_free(Http *http);
Loop *http_loop(const Http *http);

HttpRequest *http_start(Http *http, const HttpOptions *options, HttpSink sink);
// Frees the request, and no callback follows. Allowed from inside `data`. NULL is ignored.
void http_cancel(HttpRequest *request);
// Of the answer so far, for a `data` callback. A header that did not come is empty.
int http_status(const HttpRequest *request);
Str http_header(const HttpRequest *request, const char *name);

// Whether the token is visible ASCII alone. A request with any other fails without being sent.
bool http_token_is_valid(Str token);
