
#include "base/clock.h"
#include "net/libmicrohttpd.h"
#include "serve/proxy/proxy_private.h"
#include "serve/proxy/relay.h"

// Each takes a socket to the client and one to the model server, and all must fit in an fd_set.
enum { MAX_OPEN = 400 };

Proxy *proxy_new(Engine *engine, Pool *pool, ProxyOptions options, Error *error) {
    // Not the engine's policy, which has the settings and the prompt of a persona.
    Policy *policy = policy_new(
        &(PolicySetup){engine->settings, .workspace = toolbox_workspace(engine->toolbox)}, error);
    Backends *backends =
        policy ? backends_new(engine->loop, engine->http, engine->client, policy, error) : NULL;
    if (!backends) {
        policy_free(policy);
        return NULL;
    }
    Proxy *proxy = xcalloc(1, sizeof *proxy);
    *proxy = (Proxy){.engine = engine,
                     .pool = pool,
                     .options = options,
                     .policy = policy,
                     .backends = backends,
                     .recorder = recorder_new(engine->loop, store_path(engine->store)),
                     .consents = {engine->loop, .observer = &proxy->observer},
                     .serial = (uint64_t)clock_wall_ms()};
    for (size_t i = 0; i < engine->api_keys.count; i++)
        strings_add(&proxy->keys, str(engine->api_keys.items[i]));
    const Str token = str(getenv(SERVE_TOKEN_VARIABLE));
    if (token.length)
        strings_add(&proxy->keys, token);
    return proxy;
}

void proxy_free(Proxy *proxy) {
    if (!proxy)
        return;
    while (proxy->open)
        loop_step(proxy->engine->loop);
    recorder_free(proxy->recorder);
    consents_free(&proxy->consents);
    backends_free(proxy->backends);
    policies_free(&proxy->policies);
    policy_free(proxy->policy);
    strings_free(&proxy->keys);
    free(proxy);
}

void proxy_observe(Proxy *proxy, ProxyObserver observer) {
    proxy->observer = observer;
    consents_review(&proxy->consents);
}

void proxy_complete(Proxy *proxy, Exchange *exchange) {
    if (proxy->open < MAX_OPEN)
        relay_start(proxy, exchange);
    else
        exchange_answer(exchange, serve_refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                                                "too many requests are open; try again later"));
}

void proxy_answer(Proxy *proxy, Answer answer, const char *reason) {
    consents_answer(&proxy->consents, answer, reason);
}

ProxyCounts proxy_counts(const Proxy *proxy) {
    return (ProxyCounts){proxy->open, proxy->finished, proxy->consents.waiting.count};
}
