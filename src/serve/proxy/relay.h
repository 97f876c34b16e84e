// One request through the proxy, from its body to its answer.
#pragma once

#include "serve/proxy/calls.h"

typedef struct {
    Proxy *proxy;
    Exchange *exchange; // NULL once it is abandoned, and then so is the writer
    Writer *writer;
    char *client, *model;
    Buffer body;
    ProxyRequest request;
    Error error;
    Policy *policy;
    bool policy_is_new; // so it is not yet among the proxy's
    Repair *repair;
    bool asks_again;
    char *instructed; // the messages for the next request, if not the client's own
    GuardedCompletion *completion;
    size_t prompt_tokens, completion_tokens; // of all attempts
    Extras extras;
    ProxyCalls *calls;
    Records records;
} Relay;

// It frees itself once the exchange has ended and its verdicts are logged.
void relay_start(Proxy *proxy, Exchange *exchange);
