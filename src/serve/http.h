// The HTTP side of `serve`: access rules, limits, and answers that come at once, later or in
// pieces.
#pragma once

#include "base/buffer.h"
#include "os/loop.h"
#include "serve/access.h"

typedef struct ServeHttp ServeHttp;

// One request and its answer.
typedef struct Exchange Exchange;

typedef struct {
    const char *method, *path;
    // Called once the body has come. It answers or defers the exchange.
    void (*handle)(void *context, Exchange *exchange);
    void *context;
} Route;

// `access` and `routes`, which end in a zeroed one, must outlive it.
ServeHttp *serve_http_start(Loop *loop, const ServeAccess *access, const Route *routes,
                            Error *error);
uint16_t serve_http_port(const ServeHttp *http);
// Answers unfinished requests with 503, and runs the loop briefly so that the answers go out.
void serve_http_stop(ServeHttp *http);

const char *exchange_path(const Exchange *exchange);
// NULL if it is absent.
const char *exchange_header(const Exchange *exchange, const char *name);
// Hands the body to the caller, as work on it may outlast the exchange.
Buffer exchange_take_body(Exchange *exchange);

// The answer comes later. If the client hangs up or `serve` stops first, `abandoned` is called, and
// the exchange must not be used from then on.
void exchange_defer(Exchange *exchange, LoopCallback *abandoned, void *context);
// Ends the exchange. In a stream, the body becomes the last event.
void exchange_answer(Exchange *exchange, ServeAnswer answer);

// Sends part of an event stream, which the first call starts with status 200.
void exchange_write(Exchange *exchange, Str events);
// How much of what was written the client has yet to take.
size_t exchange_backlog(const Exchange *exchange);
// Ends the stream with [DONE], and so the exchange.
void exchange_end_stream(Exchange *exchange);
