// The HTTP side of the API: routes, bodies and their limits, and answers that come later.
#pragma once

#include "api/check.h"
#include "serve/access.h"
#include "serve/queue.h"

typedef struct ServeHttp ServeHttp;

// All that is given must outlive it.
ServeHttp *serve_http_start(Loop *loop, const ServeAccess *access, ServeQueue *queue,
                            Checker *checker, Error *error);
uint16_t serve_http_port(const ServeHttp *http);
// Answers what is unfinished with 503, runs the loop for a moment to send that, and frees it.
void serve_http_stop(ServeHttp *http);
