#include "serve/http.h"

#include <errno.h>
#include <sys/socket.h>

#include "net/daemon.h"
#include "json/member.h"

#define MAX_BODY_BYTES (8 * MIB)
#define MAX_BYTES_IN_ALL_BODIES (64 * MIB)
enum { IDLE_SECONDS = 30, STOP_GRACE_MS = 1000, STREAM_BLOCK_BYTES = 4096 };

struct Exchange {
    ServeHttp *http;
    struct MHD_Connection *connection;
    const Route *route; // NULL if there is none for the path
    bool is_openai;     // the path is under /v1
    Buffer body;
    size_t body_bytes;
    LoopCallback *abandoned; // set for as long as it is deferred
    void *context;
    bool is_suspended, is_stream;
    ServeAnswer answer;
    Buffer events;
    size_t events_sent;
    Exchange *next;
};

struct ServeHttp {
    Loop *loop;
    const ServeAccess *access;
    const Route *routes;
    Daemon *daemon;
    Exchange *exchanges;
    size_t body_bytes;
    bool is_stopping, is_out_of_grace;
};

const char *exchange_path(const Exchange *exchange) {
    return exchange->route->path;
}

const char *exchange_header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

Buffer exchange_take_body(Exchange *exchange) {
    const Buffer body = exchange->body;
    exchange->body = buffer_make(0);
    return body;
}

void exchange_defer(Exchange *exchange, LoopCallback *abandoned, void *context) {
    exchange->abandoned = abandoned;
    exchange->context = context;
}

static int socket_of(const Exchange *exchange) {
    return MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

static void resume(Exchange *exchange) {
    if (!exchange->is_suspended)
        return;
    exchange->is_suspended = false;
    loop_unwatch(exchange->http->loop, socket_of(exchange));
    daemon_resume(exchange->http->daemon, exchange->connection);
}

void exchange_write(Exchange *exchange, Str events) {
    exchange->is_stream = true;
    buffer_add(&exchange->events, events);
    resume(exchange);
}

size_t exchange_backlog(const Exchange *exchange) {
    return exchange->events.length - exchange->events_sent;
}

void exchange_end_stream(Exchange *exchange) {
    exchange->abandoned = NULL;
    exchange_write(exchange, STR("data: [DONE]\n\n"));
}

// Takes the answer's body.
static void write_body(const Exchange *exchange, ServeAnswer answer, Buffer *out) {
    const char *refusal = member_text(answer.body, "error");
    cJSON *reworded =
        refusal && exchange->is_openai ? serve_error(answer.status, NULL, refusal).body : NULL;
    json_write_cjson(out, reworded ? reworded : answer.body);
    buffer_add_char(out, '\n');
    cJSON_Delete(reworded);
    cJSON_Delete(answer.body);
}

void exchange_answer(Exchange *exchange, ServeAnswer answer) {
    if (exchange->is_stream) {
        buffer_add(&exchange->events, STR("data: "));
        write_body(exchange, answer, &exchange->events);
        buffer_add_char(&exchange->events, '\n');
        exchange_end_stream(exchange);
        return;
    }
    exchange->abandoned = NULL;
    exchange->answer = answer;
    resume(exchange);
}

static void abandon(Exchange *exchange, ServeAnswer answer) {
    exchange->abandoned(exchange->context);
    exchange_answer(exchange, answer);
}

// libmicrohttpd does not watch a suspended connection, and the model should not work for nobody.
static void on_readable(void *context, int descriptor, unsigned ready) {
    (void)ready;
    Exchange *exchange = context;
    char byte = 0;
    const ssize_t count = recv(descriptor, &byte, 1, MSG_PEEK);
    if (count > 0) // the next request, sent early
        loop_unwatch(exchange->http->loop, descriptor);
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        abandon(exchange,
                serve_refusal(MHD_HTTP_BAD_REQUEST, "the connection was closed before the answer"));
}

static void suspend(Exchange *exchange) {
    exchange->is_suspended = true;
    MHD_suspend_connection(exchange->connection);
    loop_watch(exchange->http->loop, socket_of(exchange), LOOP_READ, on_readable, exchange);
}

static ServeAnswer too_large(void) {
    char *message = xformat("the body is larger than %zu MiB", MAX_BODY_BYTES / MIB);
    const ServeAnswer answer = serve_refusal(MHD_HTTP_CONTENT_TOO_LARGE, message);
    free(message);
    return answer;
}

static ServeAnswer stopping(void) {
    return serve_refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "chaperone is stopping");
}

static ServeAnswer judge_headers(const Exchange *exchange, const char *method) {
    const ServeAnswer refusal = serve_access_judge(
        exchange->http->access, exchange_header(exchange, "Host"),
        exchange_header(exchange, "Origin"), exchange_header(exchange, "Authorization"));
    if (refusal.status)
        return refusal;
    if (!exchange->route)
        return serve_refusal(MHD_HTTP_NOT_FOUND,
                             exchange->is_openai
                                 ? "the proxy does not guard this route; use /v1/chat/completions"
                                 : "no such route; /openapi.json lists them");
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, exchange->route->method) != 0)
        return serve_refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "this route takes another method");
    // Most clients read no answer until all is sent, and would see only a broken pipe. So a body
    // that is too large is read and dropped, unless it is huge or the client waits for leave.
    const char *length = exchange_header(exchange, "Content-Length");
    const size_t most =
        exchange_header(exchange, "Expect") ? MAX_BODY_BYTES : MAX_BYTES_IN_ALL_BODIES;
    return length && strtoull(length, NULL, 10) > most ? too_large() : (ServeAnswer){0};
}

static enum MHD_Result queue_response(const Exchange *exchange, unsigned status, const char *type,
                                      struct MHD_Response *response) {
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (status == MHD_HTTP_METHOD_NOT_ALLOWED && exchange->route)
        MHD_add_response_header(response, "Allow", exchange->route->method);
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    const enum MHD_Result queued = MHD_queue_response(exchange->connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result send_answer(Exchange *exchange) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    write_body(exchange, exchange->answer, &text);
    exchange->answer.body = NULL;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(text.length, text.data, MHD_RESPMEM_MUST_COPY);
    buffer_free(&text);
    return queue_response(exchange, exchange->answer.status, "application/json", response);
}

static ssize_t read_events(void *context, uint64_t position, char *bytes, size_t room) {
    (void)position;
    Exchange *exchange = context;
    const size_t count = size_min(exchange_backlog(exchange), room);
    if (!count && !exchange->abandoned)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (!count) {
        suspend(exchange);
        return 0;
    }
    memcpy(bytes, exchange->events.data + exchange->events_sent, count);
    exchange->events_sent += count;
    if (exchange->events_sent >= exchange_backlog(exchange)) {
        buffer_drop_front(&exchange->events, exchange->events_sent);
        exchange->events_sent = 0;
    }
    return (ssize_t)count;
}

static enum MHD_Result send_stream(Exchange *exchange) {
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, read_events, exchange, NULL);
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    MHD_add_response_header(response, "X-Accel-Buffering", "no"); // for nginx in front
    return queue_response(exchange, MHD_HTTP_OK, "text/event-stream", response);
}

// No answer can be sent in the middle of a body, so after a refusal the rest is read and dropped.
static void take_body(Exchange *exchange, Str piece) {
    ServeHttp *http = exchange->http;
    if (exchange->answer.status)
        return;
    if (piece.length > MAX_BYTES_IN_ALL_BODIES - http->body_bytes) {
        exchange->answer = serve_refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                                         "too many large requests at once; try again later");
    } else if (buffer_add(&exchange->body, piece)) {
        exchange->body_bytes += piece.length;
        http->body_bytes += piece.length;
    } else {
        exchange->answer = too_large();
    }
}

static Exchange *open_exchange(ServeHttp *http, struct MHD_Connection *connection,
                               const char *path) {
    const Route *route = http->routes;
    while (route->path && strcmp(route->path, path) != 0)
        route++;
    Exchange *exchange = xcalloc(1, sizeof *exchange);
    *exchange = (Exchange){.http = http,
                           .connection = connection,
                           .route = route->path ? route : NULL,
                           .is_openai = str_starts(str(path), STR("/v1/")),
                           .body = buffer_make(MAX_BODY_BYTES),
                           .events = buffer_make(BUFFER_DERIVED),
                           .next = http->exchanges};
    return http->exchanges = exchange;
}

// Called with the headers, with each piece of the body, at its end, and again after a suspension.
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_length, void **state) {
    (void)version;
    ServeHttp *http = context;
    Exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = open_exchange(http, connection, path);
        exchange->answer = judge_headers(exchange, method);
        return exchange->answer.status ? send_answer(exchange) : MHD_YES;
    }
    if (*piece_length) {
        take_body(exchange, (Str){piece, *piece_length});
        *piece_length = 0;
        return MHD_YES;
    }
    const bool is_new = !exchange->answer.status && !exchange->is_stream && !exchange->abandoned;
    if (is_new && http->is_stopping)
        exchange->answer = stopping();
    else if (is_new)
        exchange->route->handle(exchange->route->context, exchange);
    if (exchange->is_stream)
        return send_stream(exchange);
    if (exchange->answer.status)
        return send_answer(exchange);
    suspend(exchange);
    return MHD_YES;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)connection;
    (void)why;
    ServeHttp *http = context;
    Exchange *exchange = *state;
    if (!exchange)
        return;
    if (exchange->abandoned) // a stream that could not be written
        exchange->abandoned(exchange->context);
    Exchange **link = &http->exchanges;
    while (*link != exchange)
        link = &(*link)->next;
    *link = exchange->next;
    http->body_bytes -= exchange->body_bytes;
    buffer_free(&exchange->body);
    buffer_free(&exchange->events);
    cJSON_Delete(exchange->answer.body);
    free(exchange);
    *state = NULL;
}

ServeHttp *serve_http_start(Loop *loop, const ServeAccess *access, const Route *routes,
                            Error *error) {
    ServeHttp *http = xcalloc(1, sizeof *http);
    *http = (ServeHttp){.loop = loop, .access = access, .routes = routes};
    http->daemon = daemon_start(
        loop,
        &(DaemonOptions){access->host, access->port, handle, on_completed, http, IDLE_SECONDS},
        error);
    if (http->daemon)
        return http;
    free(http);
    return NULL;
}

uint16_t serve_http_port(const ServeHttp *http) {
    return daemon_port(http->daemon);
}

static void end_grace(void *context) {
    ServeHttp *http = context;
    http->is_out_of_grace = true;
}

void serve_http_stop(ServeHttp *http) {
    http->is_stopping = true;
    for (Exchange *exchange = http->exchanges; exchange; exchange = exchange->next)
        if (exchange->abandoned)
            abandon(exchange, stopping());
    Timer grace = {0};
    loop_start_timer(http->loop, &grace, STOP_GRACE_MS, end_grace, http);
    while (http->exchanges && !http->is_out_of_grace)
        loop_step(http->loop);
    loop_stop_timer(http->loop, &grace);
    daemon_stop(http->daemon);
    free(http);
}
