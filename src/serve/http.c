#include "serve/http.h"

#include <errno.h>
#include <sys/socket.h>

#include "base/asset.h"
#include "net/daemon.h"

#define MAX_BODY_BYTES (8 * MIB)
#define MAX_BYTES_IN_ALL_BODIES (64 * MIB)
enum { IDLE_SECONDS = 30, STOP_GRACE_MS = 1000 };

typedef enum { ROUTE_NONE, ROUTE_HEALTH, ROUTE_OPENAPI, ROUTE_CHECK, ROUTE_VALIDATE } Route;

// One request and its answer.
typedef struct Exchange {
    ServeHttp *http;
    struct MHD_Connection *connection;
    Route route;
    CheckKind check;
    Buffer body;
    JsonDocument *request;
    ServeJob *job; // the connection is suspended for as long as there is one
    ServeAnswer answer;
    struct Exchange *next;
} Exchange;

struct ServeHttp {
    Loop *loop;
    const ServeAccess *access;
    ServeQueue *queue;
    Checker *checker;
    Daemon *daemon;
    Exchange *exchanges;
    size_t body_bytes;
    bool is_stopping, is_out_of_grace;
};

static const char *method_of(Route route) {
    return route == ROUTE_HEALTH || route == ROUTE_OPENAPI ? "GET" : "POST";
}

static Route find_route(Str path, CheckKind *check) {
    const Str checks = STR("/check/");
    if (str_starts(path, checks) && check_kind(str_from(path, checks.length), check))
        return ROUTE_CHECK;
    if (str_is(path, "/validate"))
        return ROUTE_VALIDATE;
    if (str_is(path, "/health"))
        return ROUTE_HEALTH;
    return str_is(path, "/openapi.json") ? ROUTE_OPENAPI : ROUTE_NONE;
}

static const char *header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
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
    const ServeAnswer refusal =
        serve_access_judge(exchange->http->access, header(exchange, "Host"),
                           header(exchange, "Origin"), header(exchange, "Authorization"));
    if (refusal.status)
        return refusal;
    if (exchange->route == ROUTE_NONE)
        return serve_refusal(MHD_HTTP_NOT_FOUND, "no such route; /openapi.json lists them");
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, method_of(exchange->route)) != 0)
        return serve_refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "this route takes another method");
    // Most clients read no answer until all is sent, and would see only a broken pipe. So a body
    // that is too large is read and dropped, unless it is huge or the client waits for leave.
    const char *length = header(exchange, "Content-Length");
    const size_t most = header(exchange, "Expect") ? MAX_BODY_BYTES : MAX_BYTES_IN_ALL_BODIES;
    return length && strtoull(length, NULL, 10) > most ? too_large() : (ServeAnswer){0};
}

static enum MHD_Result send_answer(Exchange *exchange) {
    const ServeAnswer answer = exchange->answer;
    exchange->answer.body = NULL;
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&text, answer.body);
    buffer_add_char(&text, '\n');
    cJSON_Delete(answer.body);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(text.length, text.data, MHD_RESPMEM_MUST_COPY);
    buffer_free(&text);
    MHD_add_response_header(response, "Content-Type", "application/json");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (answer.status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (answer.status == MHD_HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(response, "Allow", method_of(exchange->route));
    if (answer.status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, "Retry-After", "1");
    const enum MHD_Result queued =
        MHD_queue_response(exchange->connection, answer.status, response);
    MHD_destroy_response(response);
    return queued;
}

// No answer can be sent in the middle of a body, so after a refusal the rest is read and dropped.
static void take_body(Exchange *exchange, Str piece) {
    ServeHttp *http = exchange->http;
    if (exchange->answer.status)
        return;
    if (piece.length > MAX_BYTES_IN_ALL_BODIES - http->body_bytes)
        exchange->answer = serve_refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                                         "too many large requests at once; try again later");
    else if (buffer_add(&exchange->body, piece))
        http->body_bytes += piece.length;
    else
        exchange->answer = too_large();
}

static int socket_of(const Exchange *exchange) {
    return MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
        ->connect_fd;
}

static void on_answered(void *context, ServeAnswer answer) {
    Exchange *exchange = context;
    exchange->job = NULL;
    exchange->answer = answer;
    loop_unwatch(exchange->http->loop, socket_of(exchange));
    daemon_resume(exchange->http->daemon, exchange->connection);
}

static void abandon(Exchange *exchange, ServeAnswer answer) {
    serve_job_cancel(exchange->job);
    on_answered(exchange, answer);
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

static bool read_request(Exchange *exchange, Error *error) {
    const Str mark = STR("\uFEFF");
    const Str body = buffer_str(&exchange->body);
    exchange->request = json_parse(str_from(body, str_starts(body, mark) ? mark.length : 0), error);
    if (!exchange->request)
        return FAIL(error, "the body is not JSON: %s", error->message);
    return json_root(exchange->request)->type == JSON_OBJECT ||
           FAIL(error, "the body must be a JSON object");
}

static void answer_post(Exchange *exchange) {
    ServeHttp *http = exchange->http;
    Error error = {0};
    const Json *request = read_request(exchange, &error) ? json_root(exchange->request) : NULL;
    if (request && exchange->route == ROUTE_VALIDATE) {
        exchange->job =
            serve_queue_add(http->queue, request, on_answered, exchange, &exchange->answer);
        return;
    }
    cJSON *verdict =
        request ? checker_answer(http->checker, exchange->check, request, &error) : NULL;
    exchange->answer = verdict ? (ServeAnswer){MHD_HTTP_OK, verdict}
                               : serve_refusal(MHD_HTTP_BAD_REQUEST, error.message);
    error_clear(&error);
}

static void answer(Exchange *exchange) {
    if (exchange->http->is_stopping)
        exchange->answer = stopping();
    else if (exchange->route == ROUTE_HEALTH)
        exchange->answer = serve_queue_health(exchange->http->queue);
    else if (exchange->route == ROUTE_OPENAPI)
        exchange->answer =
            (ServeAnswer){MHD_HTTP_OK, cJSON_Parse(asset_text("data/openapi.json").data)};
    else
        answer_post(exchange);
}

// Called with the headers, with each piece of the body, at its end, and again after a suspension.
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_length, void **state) {
    (void)version;
    ServeHttp *http = context;
    Exchange *exchange = *state;
    if (!exchange) {
        exchange = xcalloc(1, sizeof *exchange);
        *exchange = (Exchange){http, connection, .body = buffer_make(MAX_BODY_BYTES),
                               .next = http->exchanges};
        *state = http->exchanges = exchange;
        exchange->route = find_route(str(path), &exchange->check);
        exchange->answer = judge_headers(exchange, method);
        return exchange->answer.status ? send_answer(exchange) : MHD_YES;
    }
    if (*piece_length) {
        take_body(exchange, (Str){piece, *piece_length});
        *piece_length = 0;
        return MHD_YES;
    }
    if (!exchange->answer.status)
        answer(exchange);
    if (!exchange->job)
        return send_answer(exchange);
    MHD_suspend_connection(connection);
    loop_watch(http->loop, socket_of(exchange), LOOP_READ, on_readable, exchange);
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
    Exchange **link = &http->exchanges;
    while (*link != exchange)
        link = &(*link)->next;
    *link = exchange->next;
    http->body_bytes -= exchange->body.length;
    buffer_free(&exchange->body);
    json_free(exchange->request);
    cJSON_Delete(exchange->answer.body);
    free(exchange);
    *state = NULL;
}

ServeHttp *serve_http_start(Loop *loop, const ServeAccess *access, ServeQueue *queue,
                            Checker *checker, Error *error) {
    ServeHttp *http = xcalloc(1, sizeof *http);
    *http = (ServeHttp){.loop = loop, .access = access, .queue = queue, .checker = checker};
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
        if (exchange->job)
            abandon(exchange, stopping());
    Timer grace = {0};
    loop_start_timer(http->loop, &grace, STOP_GRACE_MS, end_grace, http);
    while (http->exchanges && !http->is_out_of_grace)
        loop_step(http->loop);
    loop_stop_timer(http->loop, &grace);
    daemon_stop(http->daemon);
    free(http);
}
