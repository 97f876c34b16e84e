#include "llm/failure.h"

#include <ctype.h>

#include "base/text.h"
#include "llm/wire/scan.h"
#include "os/wsl.h"
#include "json/member.h"

enum { MESSAGE_LIMIT = 2000, CLUE_LIMIT = 16384, SHORTEST_TOKEN = 4 };

// Wordings change between versions, so these are fragments, in lower case. They are looked for
// in the whole error, so in its type and code too, whatever the status.
static const struct {
    const char *clues[12];
    Ending ending;
    const char *error;
} known_errors[] = {
    {{"trying to keep the first", "tokens to keep from the initial prompt",
      "does not fit in context length", "context size has been exceeded",
      "exceeds the available context size", "exceed_context_size_error", "context_length_exceeded",
      "maximum context length", "exceeds the context length", "prompt is too long",
      "longer than the context length"},
     ENDING_OVERFLOW,
     "the request does not fit the model's context; shorten it, or load the model with a larger "
     "context"},
    {{"unexpected endpoint or method"},
     ENDING_FAILED,
     "the server does not know this path; check its URL"},
    {{"no models loaded"},
     ENDING_FAILED,
     "no model is loaded; load one with `chaperone models load NAME`"},
    {{"model_not_found", "invalid model identifier"},
     ENDING_FAILED,
     "the server does not know the model; `chaperone models` lists those it has"},
    {{"failed to load model", "requires more system memory"},
     ENDING_FAILED,
     "the server could not load the model; free some memory, or choose a smaller one"},
    {{"model unloaded"}, ENDING_FAILED, "the model was unloaded; load it and try again"},
    {{"model has crashed"}, ENDING_FAILED, "the model crashed; load it and try again"},
    {{"loading model"}, ENDING_FAILED, "the server is still loading its model; try again shortly"},
    {{"error rendering prompt", "jinja exception"},
     ENDING_REFUSED,
     "the model's chat template refused the request; try --no-tools, or another model"},
};

// The message of {"error": M}, {"error": {"message": M}}, {"message": M} or {"detail": M}.
static Str find_message(Str json, int depth) {
    JsonScan scanner = scan_start(json);
    if (scan_peek(&scanner) == '"')
        return scan_string(&scanner);
    Str best = {0};
    if (depth < 3 && scan_enter(&scanner, '[') && scan_item(&scanner))
        return find_message(scan_value(&scanner), depth + 1);
    scanner = scan_start(json);
    if (depth < 3 && scan_enter(&scanner, '{')) {
        for (Str key; scan_key(&scanner, &key);) {
            const Str value = scan_value(&scanner);
            if (!str_is(key, "error") && !str_is(key, "message") && !str_is(key, "detail"))
                continue;
            const Str message = find_message(value, depth + 1);
            if (message.length > best.length)
                best = message;
        }
    }
    return best;
}

static char *read_message(Str body, const char *token) {
    body = str_trim(body);
    // A proxy's page of HTML says no more than its status does.
    if (body.length == 0 || body.data[0] == '<')
        return NULL;
    const Str found = find_message(body, 0);
    Buffer text = buffer_make(BUFFER_DERIVED);
    scan_decode(found.length ? found : body, true, &text);
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '\0')
            text.data[i] = ' ';
    // A shorter token is a placeholder, and cutting it out would break up ordinary words.
    if (str(token).length >= SHORTEST_TOKEN)
        buffer_replace(&text, str(token), STR("[token]"));
    char *message = text_excerpt(buffer_str(&text), MESSAGE_LIMIT);
    buffer_free(&text);
    return message;
}

// The number soon after `label`, however deeply it is quoted.
static size_t number_after(const char *text, const char *label) {
    for (const char *at = text; (at = strstr(at, label)) != NULL;) {
        at += strlen(label);
        at += strspn(at, "\\\": =");
        if (isdigit((unsigned char)*at))
            return (size_t)strtoull(at, NULL, 10) % INT32_MAX;
    }
    return 0;
}

static size_t find_context(const char *clues) {
    static const char *const labels[] = {"n_ctx", "context length of only", "context length is",
                                         "context size ("};
    size_t context = 0;
    for (size_t i = 0; i < COUNT(labels) && !context; i++)
        context = number_after(clues, labels[i]);
    return context;
}

char *failure_clues(Str error) {
    char *clues = str_copy(str_slice(error, 0, CLUE_LIMIT));
    for (char *c = clues; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return clues;
}

bool failure_refuses_tools(Str message) {
    static const char *const wordings[] = {"support tool",
                                           "tools param",
                                           "enable-auto-tool-choice",
                                           "function calling is not",
                                           "tool calling is not",
                                           "tool use is not",
                                           "tools are not support",
                                           "tools is not support",
                                           "'tools' is not support",
                                           "support function call"};
    char *clues = failure_clues(message);
    bool found = false;
    for (size_t i = 0; i < COUNT(wordings); i++)
        found = found || strstr(clues, wordings[i]);
    free(clues);
    return found;
}

static bool recognise(Failure *failure, Str body) {
    char *clues = failure_clues(body);
    for (size_t i = 0; i < COUNT(known_errors) && !failure->error; i++) {
        for (size_t j = 0; j < COUNT(known_errors[i].clues) && !failure->error; j++) {
            if (known_errors[i].clues[j] && strstr(clues, known_errors[i].clues[j])) {
                failure->ending = known_errors[i].ending;
                failure->error = xstrdup(known_errors[i].error);
            }
        }
    }
    if (failure->ending == ENDING_OVERFLOW)
        failure->context = find_context(clues);
    free(clues);
    return failure->error != NULL;
}

static char *explain_denial(const LlmClient *client, int status) {
    if (client->token_owner)
        return xformat("the server wants a token (status %d), and the one in %s goes only to %s; "
                       "name this server's with --api-key-env",
                       status, client->api_key_env, client->token_owner);
    if (!client->api_key_env)
        return xformat("the server wants a token (status %d); name its variable in the "
                       "api_key_env setting for this server",
                       status);
    return xformat(client->token ? "the server refused the token (status %d); check %s"
                                 : "the server wants a token (status %d); put it in %s",
                   status, client->api_key_env);
}

static char *explain_status(const LlmClient *client, const HttpResponse *response) {
    const int status = response->status;
    if (status == 429 && response->retry_after)
        return xformat("the server's rate limit was reached (status 429); try again in %lld s",
                       (long long)response->retry_after);
    if (status == 429)
        return xstrdup(
            "the server's rate limit or quota was reached (status 429); try again later");
    if (status / 100 == 3)
        return xformat("the server at %s redirects (status %d), which is never followed; give its "
                       "new URL",
                       client->address.shown, status);
    if (status == 404 || status == 405)
        return xformat("the server at %s has no such path or model (status %d); check its URL",
                       client->address.shown, status);
    if (status / 100 == 4)
        return xformat("the server refused the request (status %d)", status);
    if (status / 100 != 2)
        return xformat("the server failed (status %d); see its log, and try again", status);
    if (str_starts(str(response->content_type), STR("text/event-stream")) ||
        find_message(response->body, 0).length)
        return xstrdup("the server reported an error");
    return xformat("the answer from %s is not that of an OpenAI-compatible server; check its URL",
                   client->address.shown);
}

static char *explain_absence(const LlmClient *client, const char *cause) {
    char *windows = client->address.is_loopback ? wsl_find_windows() : NULL;
    char *hint = windows ? xformat(". Under WSL2, a server on Windows is at %s, if it is set to "
                                   "serve on the local network",
                                   windows)
                         : NULL;
    char *text = xformat("no server at %s: %s. Start LM Studio's with `lms server start`, name "
                         "another with --url, or run a model here with --local%s",
                         client->address.shown, cause, hint ? hint : "");
    free(hint);
    free(windows);
    return text;
}

static Failure connection_failure(const LlmClient *client, const HttpResponse *response) {
    const char *url = client->address.shown;
    if (response->outcome == HTTP_UNREACHABLE)
        return (Failure){.ending = ENDING_UNREACHABLE,
                         .error = explain_absence(client, response->error)};
    const bool was_cut = response->outcome != HTTP_BROKEN || response->status;
    return (Failure){.ending = was_cut ? ENDING_CUT : ENDING_FAILED,
                     .error = xformat(was_cut ? "the answer from %s was cut off: %s"
                                              : "the connection to %s failed: %s",
                                      url, response->error)};
}

Failure failure_of(const LlmClient *client, const HttpResponse *response) {
    const int status = response->status;
    if (response->outcome != HTTP_ANSWERED && status < 300)
        return connection_failure(client, response);
    Failure failure = {ENDING_FAILED, NULL, read_message(response->body, client->token), 0};
    if (status == 401 || status == 403) {
        failure.error = explain_denial(client, status);
    } else if (status == 429 || !recognise(&failure, response->body)) {
        failure.error = explain_status(client, response);
        if (status / 100 == 4 && status != 429)
            failure.ending = ENDING_REFUSED;
    }
    return failure;
}

void failure_free(Failure *failure) {
    free(failure->error);
    free(failure->message);
}

char *failure_describe(const LlmClient *client, const HttpResponse *response) {
    Failure failure = failure_of(client, response);
    char *text = failure.message ? xformat("%s. It said: %s", failure.error, failure.message)
                                 : xstrdup(failure.error);
    failure_free(&failure);
    return text;
}

cJSON *failure_or_json(const HttpResponse *response) {
    if (response->outcome != HTTP_ANSWERED || response->status / 100 != 2)
        return NULL;
    cJSON *json = cJSON_ParseWithLength(response->body.data, response->body.length);
    const cJSON *error = member_get(json, "error");
    if (error && !cJSON_IsNull(error)) {
        cJSON_Delete(json);
        return NULL;
    }
    return json;
}
