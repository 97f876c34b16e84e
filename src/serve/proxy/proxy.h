// The guards in front of another client: POST /v1/chat/completions.
#pragma once

#include "engine/engine.h"
#include "engine/event.h"
#include "serve/http.h"
#include "serve/pool.h"

typedef struct Proxy Proxy;

typedef struct {
    const Strings *allowed; // tools that need no dialog
    bool public_system;     // system messages are not secret
} ProxyOptions;

// Whoever sits at the terminal. Without `ask`, a call that needs consent is declined.
typedef struct {
    void (*verdict)(void *context, const Verdict *verdict);
    void (*notice)(void *context, const char *text);
    // One question at a time. It lasts until proxy_answer, or until NULL takes it back.
    void (*ask)(void *context, const Question *question);
    void (*counts_changed)(void *context);
    void *context;
} ProxyObserver;

// The engine, the pool and what the options point to must outlive it.
Proxy *proxy_new(Engine *engine, Pool *pool, ProxyOptions options, Error *error);
// Its exchanges must have ended. Runs the loop until their verdicts are written.
void proxy_free(Proxy *proxy);
// Any of the functions may be NULL. A question that is open is declined.
void proxy_observe(Proxy *proxy, ProxyObserver observer);

void proxy_complete(Proxy *proxy, Exchange *exchange);
// `reason` may be NULL.
void proxy_answer(Proxy *proxy, Answer answer, const char *reason);

typedef struct {
    size_t open;     // requests under way
    size_t finished; // since the start
    size_t asking;   // of those under way, how many wait for an answer
} ProxyCounts;

ProxyCounts proxy_counts(const Proxy *proxy);
