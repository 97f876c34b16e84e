#include "tools/mcp/remote.h"

#include "net/sse.h"
#include "net/url.h"
#include "tools/mcp/headers.h"
#include "json/member.h"

enum {
    BARRIER_TIMEOUT_MS = 30000,
    GOODBYE_TIMEOUT_MS = 300,
    RESUME_AFTER_MS = 1000, // unless the stream asks for longer
    LONGEST_RESUME_MS = 60000,
    MAX_REDIRECTS = 3,
};

typedef enum { WAITING, SENT, RESTING, CLOSED } Stage;

// One message and its answer, or the stream that is kept open.
typedef struct Exchange {
    McpRemote *remote;
    struct Exchange *next;
    Stage stage;
    char *id;   // of a request, else NULL
    char *json; // NULL for the open stream, and once an answer is being resumed
    Strings headers;
    bool is_handshake;
    bool is_barrier; // later messages wait for it, as the server must see them in order
    char *session;   // that it was sent in, or NULL
    bool was_renewed;
    unsigned redirects;
    HttpRequest *request;
    Sse sse;
    Buffer body;
    Timer rest;
} Exchange;

struct McpRemote {
    Http *http;
    char *url;
    const Strings *headers;
    McpRemoteSink sink;
    // Up to 2025-11-25. Each is NULL until the handshake gives it.
    char *handshake, *revision, *session;
    Exchange *exchanges; // oldest first
    Timer pump;
};

static void replace(char **text, Str with) {
    free(*text);
    *text = with.length ? str_copy(with) : NULL;
}

static void pump(void *context);

// Exchanges are started and freed only from the loop, so none goes while its callback runs.
static void move_to(Exchange *exchange, Stage stage) {
    Loop *loop = http_loop(exchange->remote->http);
    http_cancel(exchange->request);
    exchange->request = NULL;
    exchange->stage = stage;
    loop_stop_timer(loop, &exchange->rest);
    loop_start_timer(loop, &exchange->remote->pump, 0, pump, exchange->remote);
}

static Exchange *insert(McpRemote *remote, Exchange **place, const char *json) {
    Exchange *exchange = xcalloc(1, sizeof *exchange);
    *exchange = (Exchange){.remote = remote,
                           .next = *place,
                           .json = xstrdup(json),
                           .sse = sse_make(),
                           .body = buffer_make(MCP_MESSAGE_LIMIT)};
    *place = exchange;
    move_to(exchange, WAITING);
    return exchange;
}

static Exchange *append(McpRemote *remote, const char *json) {
    Exchange **place = &remote->exchanges;
    while (*place)
        place = &(*place)->next;
    return insert(remote, place, json);
}

static void exchange_free(Exchange *exchange) {
    http_cancel(exchange->request);
    loop_stop_timer(http_loop(exchange->remote->http), &exchange->rest);
    sse_free(&exchange->sse);
    buffer_free(&exchange->body);
    strings_free(&exchange->headers);
    free(exchange->session);
    free(exchange->json);
    free(exchange->id);
    free(exchange);
}

static void fail(Exchange *exchange, const char *error, Str said) {
    const McpRemoteSink *sink = &exchange->remote->sink;
    const bool is_awaited = exchange->id && exchange->stage != CLOSED;
    move_to(exchange, CLOSED);
    if (is_awaited)
        sink->failed(sink->context, str(exchange->id), error, said);
}

static void take_message(void *context, const McpMessage *message) {
    Exchange *exchange = context;
    McpRemote *remote = exchange->remote;
    if (exchange->stage == CLOSED)
        return;
    if (message->kind == MCP_UNREADABLE) {
        char *error = xformat("sent a message that %s", message->fault);
        fail(exchange, error, STR(""));
        free(error);
        return;
    }
    if (exchange->is_handshake && message->kind == MCP_RESULT) {
        replace(&remote->revision, str(json_get_string(message->body, "protocolVersion")));
        move_to(exchange, CLOSED);
    }
    remote->sink.heard(remote->sink.context, message);
}

static bool is_stream(const HttpRequest *request) {
    return str_starts(http_header(request, "Content-Type"), STR("text/event-stream"));
}

static void received(void *context, Str bytes) {
    Exchange *exchange = context;
    if (exchange->is_handshake)
        replace(&exchange->remote->session, http_header(exchange->request, "Mcp-Session-Id"));
    if (is_stream(exchange->request))
        for (SseEvent event; sse_next(&exchange->sse, &bytes, &event);)
            mcp_frames_read(event.data, take_message, exchange);
    else
        buffer_add(&exchange->body, bytes);
    if (exchange->body.overflowed || sse_overflowed(&exchange->sse))
        fail(exchange, "sent a message that is longer than the limit of 16 MiB", STR(""));
}

static void wake(void *context) {
    move_to(context, WAITING);
}

// A server may close a stream early, and give the rest to a GET that names the last event.
static void resume_later(Exchange *exchange) {
    replace(&exchange->json, STR(""));
    sse_reconnect(&exchange->sse);
    move_to(exchange, RESTING);
    const size_t delay =
        size_min(size_max(exchange->sse.retry_ms, RESUME_AFTER_MS), LONGEST_RESUME_MS);
    loop_start_timer(http_loop(exchange->remote->http), &exchange->rest, (int64_t)delay, wake,
                     exchange);
}

// A server that has forgotten the session has not run the request, so it is safe to send again.
static void renew_session(Exchange *exchange) {
    McpRemote *remote = exchange->remote;
    exchange->was_renewed = true;
    replace(&exchange->sse.last_id, STR(""));
    move_to(exchange, WAITING);
    if (!str_is(str(remote->session), exchange->session))
        return;
    replace(&remote->session, STR(""));
    insert(remote, &remote->exchanges,
           "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}")
        ->is_barrier = true;
    Exchange *handshake = insert(remote, &remote->exchanges, remote->handshake);
    handshake->is_handshake = handshake->is_barrier = true;
}

static void report_refusal(Exchange *exchange, const HttpResponse *response) {
    const int status = response->status;
    const char *advice = "";
    if (status == 401 || status == 403)
        advice = "; name its token's variable in its `api_key_env` (there is no OAuth login)";
    else if (status == 404 || status == 405 || status / 100 == 3)
        advice = "; check its `url`, which must speak streamable HTTP";
    char *error = xformat("answered with status %d%s", status, advice);
    JsonDocument *body = json_parse(response->body, NULL);
    fail(exchange, error,
         str(body ? json_get_string(json_get(json_root(body), "error"), "message") : NULL));
    json_free(body);
    free(error);
}

static void take_refusal(Exchange *exchange, const HttpResponse *response) {
    McpRemote *remote = exchange->remote;
    const bool is_resuming = exchange->id && !exchange->json;
    if (response->location && url_same_origin(response->location, remote->url) &&
        (response->status == 307 || response->status == 308) &&
        exchange->redirects++ < MAX_REDIRECTS) {
        replace(&remote->url, str(response->location));
        move_to(exchange, WAITING);
    } else if (response->status == 404 && exchange->session && !exchange->was_renewed &&
               !is_resuming && !exchange->is_barrier) {
        renew_session(exchange);
    } else {
        report_refusal(exchange, response);
    }
}

static void ended(void *context, const HttpResponse *response) {
    Exchange *exchange = context;
    exchange->request = NULL;
    if (response->status >= 300) {
        take_refusal(exchange, response);
        return;
    }
    SseEvent event = {buffer_str(&exchange->body), false};
    if (!response->error && (event.data.length || sse_last(&exchange->sse, &event)))
        mcp_frames_read(event.data, take_message, exchange);
    if (exchange->stage == CLOSED)
        return;
    const bool is_open_stream = !exchange->id && !exchange->json;
    const bool can_resume = exchange->id && exchange->sse.last_id && exchange->remote->revision;
    if (response->status && is_stream(response->request) && (is_open_stream || can_resume))
        resume_later(exchange);
    else if (response->error)
        fail(exchange, response->status ? "broke off its answer" : "cannot be reached",
             str(response->error));
    else
        fail(exchange, "did not answer the request; check its `url`", STR(""));
}

static void add_all(Strings *lines, const Strings *more) {
    for (size_t i = 0; more && i < more->count; i++)
        strings_add(lines, str(more->items[i]));
}

static void add_session(const McpRemote *remote, Strings *lines) {
    if (remote->revision)
        strings_addf(lines, MCP_REVISION_HEADER ": %s", remote->revision);
    if (remote->session)
        strings_addf(lines, "Mcp-Session-Id: %s", remote->session);
}

static void start(Exchange *exchange) {
    const McpRemote *remote = exchange->remote;
    Strings lines = {0};
    add_all(&lines, remote->headers);
    add_all(&lines, &exchange->headers);
    // Only a message of the current revision has lines of its own, and it knows no session.
    const bool is_in_session = !exchange->is_handshake && exchange->headers.count == 0;
    if (is_in_session)
        add_session(remote, &lines);
    replace(&exchange->session, str(is_in_session ? remote->session : NULL));
    if (exchange->sse.last_id)
        strings_addf(&lines, "Last-Event-ID: %s", exchange->sse.last_id);
    const HttpOptions options = {.url = remote->url,
                                 .json = exchange->json,
                                 .accept = "application/json, text/event-stream",
                                 .headers = &lines,
                                 .body_limit = SIZE_MAX,
                                 .timeout_ms = exchange->is_barrier ? BARRIER_TIMEOUT_MS : 0};
    exchange->stage = SENT;
    exchange->request = http_start(
        remote->http, &options, (HttpSink){.ended = ended, .data = received, .context = exchange});
    strings_free(&lines);
}

static void pump(void *context) {
    McpRemote *remote = context;
    bool is_barred = false;
    for (Exchange **place = &remote->exchanges; *place;) {
        Exchange *exchange = *place;
        if (exchange->stage == CLOSED) {
            *place = exchange->next;
            exchange_free(exchange);
            continue;
        }
        if (exchange->stage == WAITING && !is_barred)
            start(exchange);
        is_barred = is_barred || exchange->is_barrier;
        place = &exchange->next;
    }
}

McpRemote *mcp_remote_new(Http *http, const char *url, const Strings *headers, McpRemoteSink sink) {
    McpRemote *remote = xcalloc(1, sizeof *remote);
    *remote = (McpRemote){.http = http, .url = xstrdup(url), .headers = headers, .sink = sink};
    return remote;
}

void mcp_remote_send(McpRemote *remote, const cJSON *message, const Strings *headers) {
    const Str method = str(member_text(message, "method"));
    const cJSON *id = member_get(message, "id");
    Buffer json = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&json, message);
    Exchange *exchange = append(remote, buffer_text(&json));
    exchange->id = method.length && id ? xstrdup(id->valuestring) : NULL;
    exchange->is_handshake = str_is(method, "initialize");
    exchange->is_barrier = str_is(method, "notifications/initialized");
    mcp_headers_of_message(message, &exchange->headers);
    add_all(&exchange->headers, headers);
    if (exchange->is_handshake)
        replace(&remote->handshake, buffer_str(&json));
    buffer_free(&json);
}

void mcp_remote_close(McpRemote *remote, Str id) {
    for (Exchange *exchange = remote->exchanges; exchange; exchange = exchange->next)
        if (exchange->id && str_is(id, exchange->id))
            move_to(exchange, CLOSED);
}

void mcp_remote_listen(McpRemote *remote) {
    append(remote, NULL);
}

static void note_end(void *context, const HttpResponse *response) {
    (void)response;
    *(bool *)context = true;
}

// The request that ends a session.
typedef struct {
    char *url;
    Strings headers;
} Goodbye;

// On a loop and connections of its own, as it outlives the engine's.
static void say_goodbye(void *context) {
    const Goodbye *goodbye = context;
    Loop *loop = loop_new();
    Http *http = http_new(loop);
    bool has_ended = false;
    const HttpOptions options = {.url = goodbye->url,
                                 .method = "DELETE",
                                 .headers = &goodbye->headers,
                                 .body_limit = KIB,
                                 .timeout_ms = GOODBYE_TIMEOUT_MS};
    http_start(http, &options, (HttpSink){.ended = note_end, .context = &has_ended});
    loop_run_until(loop, &has_ended);
    http_free(http);
    loop_free(loop);
}

static void free_goodbye(void *context) {
    Goodbye *goodbye = context;
    strings_free(&goodbye->headers);
    free(goodbye->url);
    free(goodbye);
}

static void end_session(const McpRemote *remote) {
    Goodbye *goodbye = xcalloc(1, sizeof *goodbye);
    goodbye->url = xstrdup(remote->url);
    add_all(&goodbye->headers, remote->headers);
    add_session(remote, &goodbye->headers);
    worker_start_detached(http_loop(remote->http), say_goodbye, free_goodbye, goodbye);
}

void mcp_remote_free(McpRemote *remote) {
    if (!remote)
        return;
    while (remote->exchanges) {
        Exchange *exchange = remote->exchanges;
        remote->exchanges = exchange->next;
        exchange_free(exchange);
    }
    loop_stop_timer(http_loop(remote->http), &remote->pump);
    if (remote->session)
        end_session(remote);
    free(remote->handshake);
    free(remote->revision);
    free(remote->session);
    free(remote->url);
    free(remote);
}
