#include "serve/routes.h"

#include "base/asset.h"
#include "engine/engine_private.h"
#include "net/libmicrohttpd.h"

#define CHECK_PREFIX "/check/"
#define OPENAI_PREFIX "/v1"

// A request that the routes of this file have not yet answered.
typedef struct {
    const Service *service;
    Exchange *exchange; // NULL once it is abandoned
    Buffer body;
    JsonDocument *request;
    CheckKind check;
    ServeAnswer answer;
    ServeJob *validation;
    LlmRequest *forwarded;
} Pending;

static void finish(void *context, ServeAnswer answer) {
    Pending *pending = context;
    if (pending->exchange)
        exchange_answer(pending->exchange, answer);
    else
        cJSON_Delete(answer.body);
    json_free(pending->request);
    buffer_free(&pending->body);
    free(pending);
}

// Work in the pool cannot be stopped, and finishes the request when it is done.
static void on_abandoned(void *context) {
    Pending *pending = context;
    pending->exchange = NULL;
    if (pending->validation)
        serve_job_cancel(pending->validation);
    llm_cancel(pending->forwarded);
    if (pending->validation || pending->forwarded)
        finish(pending, (ServeAnswer){0});
}

static Pending *defer(const Service *service, Exchange *exchange) {
    Pending *pending = xcalloc(1, sizeof *pending);
    *pending = (Pending){service, exchange, .body = exchange_take_body(exchange)};
    exchange_defer(exchange, on_abandoned, pending);
    return pending;
}

static void read_body(void *context, Checker *checker) {
    (void)checker;
    Pending *pending = context;
    Error error = {0};
    pending->request = serve_read_body(buffer_str(&pending->body), &error);
    if (!pending->request)
        pending->answer = serve_refusal(MHD_HTTP_BAD_REQUEST, error.message);
    error_clear(&error);
}

static void run_check(void *context, Checker *checker) {
    Pending *pending = context;
    read_body(pending, checker);
    if (!pending->request)
        return;
    Error error = {0};
    cJSON *verdict = checker_answer(checker, pending->check, json_root(pending->request), &error);
    pending->answer = verdict ? (ServeAnswer){MHD_HTTP_OK, verdict}
                              : serve_refusal(MHD_HTTP_BAD_REQUEST, error.message);
    error_clear(&error);
}

static void on_checked(void *context) {
    finish(context, ((Pending *)context)->answer);
}

static bool is_heavy(const Pending *pending) {
    const Str body = buffer_str(&pending->body);
    if (body.length > POOL_LIGHT_BYTES || pending->check == CHECK_REPLY)
        return true;
    if (pending->check == CHECK_CALLS)
        return pool_embeds(pending->service->pool, str_contains(body, STR("\"system\"")));
    return pending->check == CHECK_JSON && pool_has_slow_schema(body);
}

static void check(void *context, Exchange *exchange) {
    Pending *pending = defer(context, exchange);
    check_kind(str(exchange_path(exchange) + strlen(CHECK_PREFIX)), &pending->check);
    pool_run(pending->service->pool, (PoolJob){is_heavy(pending), run_check, on_checked, pending});
}

static void queue_validation(void *context) {
    Pending *pending = context;
    if (pending->exchange && pending->request)
        pending->validation = serve_queue_add(pending->service->queue, json_root(pending->request),
                                              finish, pending, &pending->answer);
    if (!pending->validation)
        finish(pending, pending->answer);
}

static void validate(void *context, Exchange *exchange) {
    Pending *pending = defer(context, exchange);
    pool_run(pending->service->pool, (PoolJob){pending->body.length > POOL_LIGHT_BYTES, read_body,
                                               queue_validation, pending});
}

static void on_forwarded(void *context, int status, Str body, const char *error) {
    finish(context, error ? serve_refusal(serve_upstream_status(status), error)
                          : (ServeAnswer){MHD_HTTP_OK, cJSON_CreateRaw(body.data)});
}

static void forward(Pending *pending, char *json) {
    pending->forwarded = llm_forward(serve_queue_engine(pending->service->queue)->client,
                                     exchange_path(pending->exchange) + strlen(OPENAI_PREFIX), json,
                                     on_forwarded, pending);
}

static void models(void *context, Exchange *exchange) {
    forward(defer(context, exchange), NULL);
}

static void embeddings(void *context, Exchange *exchange) {
    Pending *pending = defer(context, exchange);
    forward(pending, buffer_take(&pending->body));
}

static void completions(void *context, Exchange *exchange) {
    proxy_complete(((const Service *)context)->proxy, exchange);
}

static void health(void *context, Exchange *exchange) {
    const Service *service = context;
    const ServeAnswer answer = serve_queue_health(service->queue);
    cJSON_AddNumberToObject(answer.body, "proxied", (double)proxy_counts(service->proxy).open);
    cJSON_AddNumberToObject(answer.body, "checking", (double)pool_load(service->pool));
    exchange_answer(exchange, answer);
}

static void openapi(void *context, Exchange *exchange) {
    (void)context;
    exchange_answer(exchange,
                    (ServeAnswer){MHD_HTTP_OK, cJSON_Parse(asset_text("data/openapi.json").data)});
}

Route *routes_new(Service *service) {
    const Route routes[] = {
        {"POST", OPENAI_PREFIX "/chat/completions", completions, service},
        {"GET", OPENAI_PREFIX "/models", models, service},
        {"POST", OPENAI_PREFIX "/embeddings", embeddings, service},
        {"POST", CHECK_PREFIX "calls", check, service},
        {"POST", CHECK_PREFIX "reply", check, service},
        {"POST", CHECK_PREFIX "json", check, service},
        {"POST", CHECK_PREFIX "text", check, service},
        {"POST", "/validate", validate, service},
        {"GET", "/health", health, service},
        {"GET", "/openapi.json", openapi, service},
        {0},
    };
    return memcpy(xcalloc(1, sizeof routes), routes, sizeof routes);
}
