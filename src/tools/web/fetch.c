// fetch_url. Redirects are followed here, one at a time, so that each is checked like the first.
#include <strings.h>

#include "guard/gate/validator.h"
#include "net/libcurl.h"
#include "tools/runner.h"
#include "tools/web/address.h"

#define FETCH_BODY_LIMIT (32 * MIB)
enum { FETCH_REDIRECT_LIMIT = 10 };
// Nobody counts the lines of a page, so long ones are divided, and all of it can be reached.
enum { PAGE_LINE_WIDTH = 200 };

typedef struct {
    Running *running;
    HttpRequest *request;
    char *url, *host;
    int redirects;
} Fetch;

// The caller frees these two results.
static char *first_url(const char *given) {
    return strstr(given, "://") ? xstrdup(given) : xformat("https://%s", given);
}

static char *host_of(const char *text, Error *error) {
    CURLU *url = curl_url();
    char *scheme = NULL;
    char *host = NULL;
    if (strchr(text, '\\') ||
        curl_url_set(url, CURLUPART_URL, text, CURLU_DISALLOW_USER) != CURLUE_OK ||
        curl_url_get(url, CURLUPART_SCHEME, &scheme, 0) != CURLUE_OK ||
        (strcmp(scheme, "http") != 0 && strcmp(scheme, "https") != 0) ||
        curl_url_get(url, CURLUPART_HOST, &host, 0) != CURLUE_OK)
        error_set(error, "%s is not an http or https URL without a user name, space or backslash",
                  text);
    // The validators judged the host by their own reading.
    Str judged;
    const bool is_same =
        host && validator_url_host(str(text), &judged) && str_equal_any_case(str(host), judged);
    if (host && !is_same)
        error_set(error, "%s does not spell its host in the usual way, as %s", text, host);
    char *copy = is_same ? xstrdup(host) : NULL;
    curl_free(host);
    curl_free(scheme);
    curl_url_cleanup(url);
    return copy;
}

static ActionStatus plan_fetch(Plan *plan, Error *error) {
    const char *given = NULL;
    if (plan_text(plan, "url", &given, error) != ACTION_DONE)
        return ACTION_FAILED;
    char *url = first_url(given);
    char *host = host_of(url, error);
    if (host)
        buffer_addf(&plan->effect, "sends the whole URL to %s, and shows the page to the model",
                    host);
    const ActionStatus status = host ? ACTION_DONE : ACTION_UNSAFE;
    free(host);
    free(url);
    return status;
}

static const Validator *url_validator(const Fetch *fetch) {
    return rule_validator(fetch->running->plan->entry->tool.rule, "url");
}

// By its very name: a subdomain of a listed domain may be anyone's.
static bool is_listed(const Fetch *fetch) {
    const Validator *validator = url_validator(fetch);
    for (size_t i = 0; validator && i < validator->allowed_domain.count; i++)
        if (strcasecmp(validator->allowed_domain.items[i], fetch->host) == 0)
            return true;
    return false;
}

static bool admit(void *context, const char *address) {
    (void)context;
    return address_is_public(address);
}

static void take_response(void *context, const HttpResponse *response);

// Takes the URL.
static ActionStatus request(Fetch *fetch, char *url, Error *error) {
    const Plan *plan = fetch->running->plan;
    free(fetch->url);
    free(fetch->host);
    fetch->url = url;
    fetch->host = host_of(url, error);
    if (!fetch->host)
        return ACTION_UNSAFE;
    const HttpOptions options = {.url = url,
                                 .accept = "text/html, text/*, application/pdf, */*;q=0.5",
                                 .body_limit = FETCH_BODY_LIMIT,
                                 .timeout_ms = 1000 * plan->entry->tool.rule->timeout_seconds};
    const HttpSink sink = {
        .ended = take_response, .admit = is_listed(fetch) ? NULL : admit, .context = fetch};
    fetch->request = http_start(plan->toolbox->setup.http, &options, sink);
    return ACTION_DONE;
}

static ActionStatus follow(Fetch *fetch, const char *location, Error *error) {
    if (fetch->redirects++ == FETCH_REDIRECT_LIMIT)
        return FAILED(error, "the page redirects more than %d times", FETCH_REDIRECT_LIMIT);
    const Validator *validator = url_validator(fetch);
    const Json value = {.type = JSON_STRING, .text = str(location)};
    if (validator && validator_check(validator, &value, NULL, NULL, error))
        return UNSAFE(error, "the page redirects to a URL that %s", error->message);
    return request(fetch, xstrdup(location), error);
}

static ActionStatus explain(const Fetch *fetch, const HttpResponse *response, Error *error) {
    if (response->outcome == HTTP_NOT_ADMITTED)
        return UNSAFE(error,
                      "%s has a loopback or private address; to allow it, list the host in "
                      "tools.fetch_url.arg_validators.url.allowed_domain",
                      fetch->host);
    if (response->outcome == HTTP_TOO_LARGE)
        return FAILED(error, "%s is larger than the limit of %zu MiB", fetch->url,
                      FETCH_BODY_LIMIT / MIB);
    if (response->outcome != HTTP_ANSWERED)
        return FAILED(error, "cannot fetch %s: %s", fetch->url, response->error);
    return FAILED(error, "%s answered with HTTP status %d", fetch->url, response->status);
}

static void take_response(void *context, const HttpResponse *response) {
    Fetch *fetch = context;
    fetch->request = NULL;
    const int kind = response->outcome == HTTP_ANSWERED ? response->status / 100 : 0;
    if (kind == 2) {
        running_finish_source(fetch->running, response->body, fetch->url, response->content_type);
        return;
    }
    Error error = {0};
    const ActionStatus status = kind == 3 && response->location
                                    ? follow(fetch, response->location, &error)
                                    : explain(fetch, response, &error);
    if (status != ACTION_DONE)
        running_fail(fetch->running, status, &error);
}

static void stop_fetch(void *work) {
    Fetch *fetch = work;
    http_cancel(fetch->request);
    free(fetch->url);
    free(fetch->host);
    free(fetch);
}

static void run_fetch(Running *running) {
    Fetch *fetch = xcalloc(1, sizeof *fetch);
    fetch->running = running;
    running->work = fetch;
    running->stop = stop_fetch;
    running->line_width = PAGE_LINE_WIDTH;
    Error error = {0};
    const ActionStatus status =
        request(fetch, first_url(json_get_string(running->plan->arguments, "url")), &error);
    if (status != ACTION_DONE)
        running_fail(running, status, &error);
}

const Runner fetch_url_runner = {plan_fetch, run_fetch};
