#include "llm/request.h"

enum { RETRY_LIMIT = 3, LONGEST_WAIT_SECONDS = 60 };

static void stop(LlmRequest *request) {
    http_cancel(request->http);
    request->http = NULL;
    loop_stop_timer(http_loop(request->client->http), &request->timer);
}

void llm_cancel(LlmRequest *request) {
    if (!request)
        return;
    if (!request->is_cancelled)
        stop(request);
    request->is_cancelled = true;
    if (!request->is_held) {
        free(request->url);
        free(request->json);
        request->kind->release(request);
    }
}

void request_notice(const LlmRequest *request, const char *format, ...) {
    if (!request->client->notice)
        return;
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    request->client->notice(request->client->notice_context, text);
    free(text);
}

static void stalled(void *context) {
    LlmRequest *request = context;
    stop(request);
    request->kind->ended(request, &(HttpResponse){.outcome = HTTP_TIMED_OUT,
                                                  .error = "it stalled for longer than "
                                                           "server.stall_seconds allows",
                                                  .content_type = "",
                                                  .body = STR("")});
}

void request_allow(LlmRequest *request, int seconds) {
    if (seconds > 0 && !request->is_cancelled)
        loop_start_timer(http_loop(request->client->http), &request->timer, seconds * INT64_C(1000),
                         stalled, request);
}

static void received(void *context, Str bytes) {
    LlmRequest *request = context;
    request->is_held = true;
    request->kind->data(request, bytes);
    request->is_held = false;
    if (request->is_cancelled)
        llm_cancel(request);
}

// How long to wait before trying again, or 0 if that would not help.
static int64_t seconds_to_wait(const LlmRequest *request, const HttpResponse *response) {
    const bool is_busy =
        response->status == 429 || (response->status == 503 && response->retry_after);
    if (!is_busy || request->retries == RETRY_LIMIT ||
        response->retry_after > LONGEST_WAIT_SECONDS ||
        str_contains(response->body, STR("insufficient_quota")))
        return 0;
    return response->retry_after ? response->retry_after : 1 << request->retries;
}

static void attempt(void *context);

static void ended(void *context, const HttpResponse *response) {
    LlmRequest *request = context;
    request->http = NULL;
    stop(request);
    const int64_t seconds = seconds_to_wait(request, response);
    if (seconds == 0) {
        request->kind->ended(request, response);
        return;
    }
    request->retries++;
    loop_start_timer(http_loop(request->client->http), &request->timer, seconds * 1000, attempt,
                     request);
    request_notice(request, "the server is busy (status %d); trying again in %d s",
                   response->status, (int)seconds);
}

static void attempt(void *context) {
    LlmRequest *request = context;
    const HttpOptions options = {.url = request->url,
                                 .json = request->json,
                                 .token = request->client->token,
                                 .body_limit = request->kind->body_limit,
                                 .timeout_ms = request->kind->timeout_ms};
    const HttpSink sink = {
        .ended = ended, .data = request->kind->data ? received : NULL, .context = request};
    request->http = http_start(request->client->http, &options, sink);
    request_allow(request, request->client->stall_seconds);
}

void request_send(LlmRequest *request, const char *base, const char *path, char *json) {
    stop(request);
    free(request->url);
    free(request->json);
    request->url = xformat("%s%s%s", base, path, request->client->address.query);
    request->json = json;
    attempt(request);
}
