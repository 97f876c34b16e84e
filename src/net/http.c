#include "net/http.h"

#include <fcntl.h>
#include <netdb.h>
#include <strings.h>
#include <sys/ioctl.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "net/libcurl.h"
#include "net/url.h"

// On what a request with a `data` callback keeps: one batch, or the body of an error.
#define UNTAKEN_LIMIT (32 * MIB)
#define HEADERS_LIMIT (256 * KIB)

enum {
    CONNECT_TIMEOUT_MS = 10000,
    DOWNLOAD_SILENCE_SECONDS = 60,
    READ_SIZE = 256 * 1024,
    // Waking up for each small event costs more than all the guards together. So a socket that
    // was served this often within one window rests until it ends, and its events pile up.
    WINDOW_MS = 8,
    TURNS_PER_WINDOW = 16,
    // Once a stream is well past its first token, no one would notice a rest, so it comes sooner
    // and lasts for a frame of the screen.
    OPENING_TURNS = 64,
    LATER_WINDOW_MS = 32,
    LATER_TURNS_PER_WINDOW = 2,
    BACKLOG_BYTES = 8192,
};

struct Http {
    Loop *loop;
    CURLM *multi; // made for the first request
    Timer timer;
    HttpRequest *requests;
};

struct HttpRequest {
    Http *http;
    HttpRequest *next;
    HttpSink sink;
    CURL *easy;
    struct curl_slist *headers;
    Buffer head, body; // of the answer
    size_t allowance;  // bytes that may still come
    bool too_large, not_admitted, has_news, is_done;
    CURLcode result;
    Timer refusal; // ends a request that was never sent
    char detail[CURL_ERROR_SIZE];
};

typedef struct {
    Http *http;
    curl_socket_t descriptor;
    unsigned interest, turns;
    size_t all_turns;
    int64_t window_end;
    Timer rest;
} Socket;

bool http_token_is_valid(Str token) {
    for (size_t i = 0; i < token.length; i++)
        if (token.data[i] <= ' ' || token.data[i] > '~')
            return false;
    return true;
}

// `link` is where the list points at the request.
static HttpRequest *detach(HttpRequest **link) {
    HttpRequest *request = *link;
    *link = request->next;
    curl_multi_remove_handle(request->http->multi, request->easy);
    loop_stop_timer(request->http->loop, &request->refusal);
    return request;
}

static void destroy(HttpRequest *request) {
    curl_easy_cleanup(request->easy);
    curl_slist_free_all(request->headers);
    buffer_free(&request->head);
    buffer_free(&request->body);
    free(request);
}

void http_cancel(HttpRequest *request) {
    if (!request)
        return;
    HttpRequest **link = &request->http->requests;
    while (*link != request)
        link = &(*link)->next;
    destroy(detach(link));
}

int http_status(const HttpRequest *request) {
    long status = 0;
    curl_easy_getinfo(request->easy, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

Str http_header(const HttpRequest *request, const char *name) {
    const size_t length = strlen(name);
    Str rest = buffer_str(&request->head);
    for (Str line; str_split(&rest, '\n', &line);)
        if (line.length > length && line.data[length] == ':' &&
            strncasecmp(line.data, name, length) == 0)
            return str_trim(str_from(line, length + 1));
    return STR("");
}

static HttpResponse failure(HttpOutcome outcome, const char *error) {
    return (HttpResponse){.outcome = outcome, .error = error};
}

static HttpResponse outcome_of(const HttpRequest *request) {
    const char *detail = *request->detail ? request->detail : curl_easy_strerror(request->result);
    curl_off_t sent_at = 0;
    curl_easy_getinfo(request->easy, CURLINFO_PRETRANSFER_TIME_T, &sent_at);
    switch (request->result) {
    case CURLE_OK:
        return (HttpResponse){.outcome = HTTP_ANSWERED};
    case CURLE_COULDNT_CONNECT:
        return request->not_admitted ? failure(HTTP_NOT_ADMITTED, "its address is not allowed")
                                     : failure(HTTP_UNREACHABLE, "nothing listens there");
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_RESOLVE_PROXY:
        return failure(HTTP_UNREACHABLE, detail);
    case CURLE_OPERATION_TIMEDOUT:
        return failure(sent_at ? HTTP_TIMED_OUT : HTTP_UNREACHABLE, "it did not answer in time");
    default:
        return request->too_large ? failure(HTTP_TOO_LARGE, "the answer is too large")
                                  : failure(HTTP_BROKEN, detail);
    }
}

static void finish(HttpRequest *request) {
    HttpResponse response = outcome_of(request);
    char *content_type = NULL;
    char *location = NULL;
    curl_off_t retry_after = 0;
    curl_easy_getinfo(request->easy, CURLINFO_CONTENT_TYPE, &content_type);
    curl_easy_getinfo(request->easy, CURLINFO_REDIRECT_URL, &location);
    curl_easy_getinfo(request->easy, CURLINFO_RETRY_AFTER, &retry_after);
    response.status = http_status(request);
    response.content_type = content_type ? content_type : "";
    response.location = location;
    response.retry_after = retry_after > 0 ? retry_after : 0;
    response.body = buffer_str(&request->body);
    response.request = request;
    request->sink.ended(request->sink.context, &response);
    destroy(request);
}

static void hand_over_body(HttpRequest *request) {
    request->has_news = false;
    // The callback may cancel the request, so the bytes leave it first.
    const size_t length = request->body.length;
    char *bytes = buffer_take(&request->body);
    request->sink.data(request->sink.context, (Str){bytes, length});
    free(bytes);
}

// Sinks are called from here and not from inside libcurl, so that they may start and cancel
// requests. That changes the list, so the search starts again after each.
static void deliver(Http *http) {
    for (HttpRequest **link = &http->requests; *link;) {
        if ((*link)->has_news) {
            hand_over_body(*link);
            link = &http->requests;
        } else if ((*link)->is_done) {
            finish(detach(link));
            link = &http->requests;
        } else {
            link = &(*link)->next;
        }
    }
}

static void advance(Http *http, curl_socket_t descriptor, int events) {
    int count = 0;
    curl_multi_socket_action(http->multi, descriptor, events, &count);
    for (const CURLMsg *done; (done = curl_multi_info_read(http->multi, &count)) != NULL;) {
        char *owner = NULL;
        curl_easy_getinfo(done->easy_handle, CURLINFO_PRIVATE, &owner);
        HttpRequest *request = (void *)owner;
        request->is_done = true;
        request->result = done->data.result;
    }
    deliver(http);
}

// TLS is read one record at a time, so there a rest could leave a fast server waiting.
static bool has_backlog(int descriptor) {
    int waiting = 0;
    return ioctl(descriptor, FIONREAD, &waiting) == 0 && waiting > BACKLOG_BYTES;
}

static void watch_socket(void *context);

static void socket_ready(void *context, int descriptor, unsigned ready) {
    Socket *socket = context;
    const int64_t now = clock_steady_ms();
    const bool is_opening = ++socket->all_turns <= OPENING_TURNS;
    const unsigned most = is_opening ? TURNS_PER_WINDOW : LATER_TURNS_PER_WINDOW;
    if (now >= socket->window_end) {
        // Events that piled up in a rest count as more than one.
        socket->turns = socket->turns >= most && now - socket->window_end <= 2;
        socket->window_end = now + (is_opening ? WINDOW_MS : LATER_WINDOW_MS);
    }
    if (++socket->turns >= most && !has_backlog(descriptor)) {
        Loop *loop = socket->http->loop;
        loop_unwatch(loop, descriptor);
        loop_start_timer(loop, &socket->rest, socket->window_end - now, watch_socket, socket);
    }
    advance(socket->http, descriptor,
            (ready & LOOP_READ ? CURL_CSELECT_IN : 0) |
                (ready & LOOP_WRITE ? CURL_CSELECT_OUT : 0));
}

static void watch_socket(void *context) {
    Socket *socket = context;
    loop_watch(socket->http->loop, socket->descriptor, socket->interest, socket_ready, socket);
}

static int socket_changed(CURL *easy, curl_socket_t descriptor, int what, void *context,
                          void *known) {
    (void)easy;
    Http *http = context;
    Socket *socket = known ? known : xcalloc(1, sizeof *socket);
    loop_stop_timer(http->loop, &socket->rest);
    if (what == CURL_POLL_REMOVE) {
        loop_unwatch(http->loop, descriptor);
        free(socket);
        return 0;
    }
    const unsigned interest =
        (what & CURL_POLL_IN ? LOOP_READ : 0U) | (what & CURL_POLL_OUT ? LOOP_WRITE : 0U);
    *socket = (Socket){.http = http, .descriptor = descriptor, .interest = interest};
    curl_multi_assign(http->multi, descriptor, socket);
    watch_socket(socket);
    return 0;
}

static void timer_fired(void *context) {
    advance(context, CURL_SOCKET_TIMEOUT, 0);
}

static int timer_changed(CURLM *multi, long delay_ms, void *context) {
    (void)multi;
    Http *http = context;
    // The loop's clock counts whole milliseconds, and libcurl ignores a timer that fires early.
    if (delay_ms >= 0)
        loop_start_timer(http->loop, &http->timer, delay_ms + (delay_ms > 0), timer_fired, http);
    else
        loop_stop_timer(http->loop, &http->timer);
    return 0;
}

static size_t receive(const char *bytes, size_t size, size_t count, void *context) {
    HttpRequest *request = context;
    const size_t length = size * count;
    if (length > request->allowance || !buffer_add(&request->body, (Str){bytes, length})) {
        request->too_large = true;
        return 0;
    }
    request->allowance -= length;
    if (request->sink.data && !request->has_news)
        request->has_news = http_status(request) / 100 == 2;
    return length;
}

static size_t receive_header(const char *bytes, size_t size, size_t count, void *context) {
    HttpRequest *request = context;
    const Str line = {bytes, size * count};
    // A proxy's answer, or an interim one, may come first.
    if (str_starts(line, STR("HTTP/")))
        buffer_truncate(&request->head, 0);
    request->too_large = !buffer_add(&request->head, line);
    return request->too_large ? 0 : line.length;
}

static bool is_admitted(const HttpRequest *request, const struct curl_sockaddr *peer) {
    char address[INET6_ADDRSTRLEN];
    return getnameinfo(&peer->addr, peer->addrlen, address, sizeof address, NULL, 0,
                       NI_NUMERICHOST) == 0 &&
           request->sink.admit(request->sink.context, address);
}

static curl_socket_t open_socket(void *context, curlsocktype purpose, struct curl_sockaddr *peer) {
    (void)purpose;
    HttpRequest *request = context;
    if (request->sink.admit && !is_admitted(request, peer)) {
        request->not_admitted = true;
        return CURL_SOCKET_BAD;
    }
    const int descriptor = socket(peer->family, peer->socktype, peer->protocol);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

Http *http_new(Loop *loop) {
    Http *http = xcalloc(1, sizeof *http);
    http->loop = loop;
    return http;
}

static void start_libraries(void *unused) {
    (void)unused;
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

Worker *http_prepare(Loop *loop) {
    Worker *worker = worker_start(loop, start_libraries, NULL, NULL);
    worker_hurry(worker);
    return worker;
}

void http_free(Http *http) {
    if (!http)
        return;
    if (http->multi)
        curl_multi_cleanup(http->multi);
    loop_stop_timer(http->loop, &http->timer);
    free(http);
}

Loop *http_loop(const Http *http) {
    return http->loop;
}

static void start_curl(Http *http) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
    http->multi = curl_multi_init();
    curl_multi_setopt(http->multi, CURLMOPT_SOCKETFUNCTION, socket_changed);
    curl_multi_setopt(http->multi, CURLMOPT_SOCKETDATA, http);
    curl_multi_setopt(http->multi, CURLMOPT_TIMERFUNCTION, timer_changed);
    curl_multi_setopt(http->multi, CURLMOPT_TIMERDATA, http);
}

static void add_header(HttpRequest *request, const char *start, const char *value) {
    if (value) {
        char *line = xformat("%s%s", start, value);
        request->headers = curl_slist_append(request->headers, line);
        free(line);
    }
}

static bool has_valid_headers(const Strings *lines) {
    for (size_t i = 0; lines && i < lines->count; i++)
        if (strpbrk(lines->items[i], "\r\n"))
            return false;
    return true;
}

// Without the size, libcurl refuses a body of over 8 MB and posts standard input in its place.
static bool set_body(HttpRequest *request, const char *json) {
    add_header(request, "Content-Type: ", "application/json");
    add_header(request, "Expect:", "");
    curl_easy_setopt(request->easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)strlen(json));
    return curl_easy_setopt(request->easy, CURLOPT_COPYPOSTFIELDS, json) == CURLE_OK;
}

static void set_message(HttpRequest *request, const HttpOptions *options) {
    add_header(request, "Accept: ", options->accept);
    add_header(request, "Authorization: Bearer ", options->token);
    for (size_t i = 0; options->headers && i < options->headers->count; i++)
        add_header(request, "", options->headers->items[i]);
    if (options->is_download) {
        curl_easy_setopt(request->easy, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(request->easy, CURLOPT_LOW_SPEED_TIME, (long)DOWNLOAD_SILENCE_SECONDS);
    } else if (!options->json) {
        curl_easy_setopt(request->easy, CURLOPT_ACCEPT_ENCODING, "");
    }
    curl_easy_setopt(request->easy, CURLOPT_CUSTOMREQUEST, options->method);
    curl_easy_setopt(request->easy, CURLOPT_HTTPHEADER, request->headers);
    curl_easy_setopt(request->easy, CURLOPT_USERAGENT, "chaperone/" CHAPERONE_VERSION);
}

// False unless it is an http or https URL.
static bool set_route(HttpRequest *request, const char *address) {
    CURLU *url = curl_url();
    char *host = NULL;
    const bool is_web =
        (strncasecmp(address, "http://", 7) == 0 || strncasecmp(address, "https://", 8) == 0) &&
        curl_url_set(url, CURLUPART_URL, address, 0) == CURLUE_OK &&
        curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK;
    curl_easy_setopt(request->easy, CURLOPT_URL, address);
    if (request->sink.admit || (is_web && url_host_is_loopback(host)))
        curl_easy_setopt(request->easy, CURLOPT_PROXY, "");
    if (request->sink.admit) {
        curl_easy_setopt(request->easy, CURLOPT_FRESH_CONNECT, 1L);
        curl_easy_setopt(request->easy, CURLOPT_FORBID_REUSE, 1L);
    }
    curl_free(host);
    curl_url_cleanup(url);
    return is_web;
}

static void set_transfer(HttpRequest *request, int timeout_ms) {
    CURL *easy = request->easy;
    curl_easy_setopt(easy, CURLOPT_PRIVATE, request);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, request->detail);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, request);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, receive_header);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, request);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETDATA, request);
    curl_easy_setopt(easy, CURLOPT_BUFFERSIZE, (long)READ_SIZE);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)timeout_ms);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    // Cancelling must not wait for a slow name lookup.
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
    // libcurl leaves this usual way of trusting a private authority to its callers.
    if (getenv("SSL_CERT_FILE"))
        curl_easy_setopt(easy, CURLOPT_CAINFO, getenv("SSL_CERT_FILE"));
}

static void refuse(HttpRequest *request, const char *why) {
    snprintf(request->detail, sizeof request->detail, "%s", why);
    request->result = CURLE_BAD_FUNCTION_ARGUMENT;
    request->is_done = true;
    loop_start_timer(request->http->loop, &request->refusal, 0, timer_fired, request->http);
}

HttpRequest *http_start(Http *http, const HttpOptions *options, HttpSink sink) {
    if (!http->multi)
        start_curl(http);
    HttpRequest *request = xcalloc(1, sizeof *request);
    *request = (HttpRequest){.http = http,
                             .next = http->requests,
                             .sink = sink,
                             .easy = curl_easy_init(),
                             .head = buffer_make(HEADERS_LIMIT),
                             .body = buffer_make(sink.data ? UNTAKEN_LIMIT : options->body_limit),
                             .allowance = options->body_limit};
    http->requests = request;
    if (!set_route(request, options->url)) {
        refuse(request, "it is not an http or https URL");
    } else if (!http_token_is_valid(str(options->token))) {
        refuse(request, "the token holds a character that a header cannot carry");
    } else if (!has_valid_headers(options->headers)) {
        refuse(request, "a header holds a line break");
    } else if (options->json && !set_body(request, options->json)) {
        refuse(request, "the request is too large to send");
    } else {
        set_message(request, options);
        set_transfer(request, options->timeout_ms);
        curl_multi_add_handle(http->multi, request->easy);
    }
    return request;
}
