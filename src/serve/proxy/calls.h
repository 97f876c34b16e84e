// The calls of one reply on their way to a client: the gate, consent, and their verdicts.
#pragma once

#include "serve/proxy/proxy_private.h"
#include "serve/proxy/request.h"
#include "serve/proxy/writer.h"

typedef struct ProxyCalls ProxyCalls;

// All of it must outlive the calls.
typedef struct {
    Proxy *proxy;
    Policy *policy;
    const ProxyRequest *request;
    Records *records; // gains a verdict for each call
    LoopCallback *decided;
    void *context;
} CallsSetup;

// `calls` must outlive the result.
ProxyCalls *proxy_calls_new(const CallsSetup *setup, const Calls *calls);
// NULL is ignored.
void proxy_calls_free(ProxyCalls *calls);

// Decides on each in turn. `decided` follows, perhaps from inside this call.
void proxy_calls_decide(ProxyCalls *calls);
// Instead, blocks them all, as their reply was withheld or did not end well.
void proxy_calls_refuse(ProxyCalls *calls, const char *why);
// Declines those that are not yet decided. `decided` still comes once, perhaps from inside this.
void proxy_calls_abandon(ProxyCalls *calls);

// Once their verdicts are logged, or with `is_logged` unset could not be. It gives the writer those
// that passed and returns their number. `refusals` gains a line for each of the others.
size_t proxy_calls_release(const ProxyCalls *calls, bool is_logged, Writer *writer,
                           Buffer *refusals);
