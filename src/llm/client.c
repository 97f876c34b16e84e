#include "llm/client.h"

#include "llm/failure.h"
#include "llm/wire/scan.h"
#include "json/json.h"

#define ANSWER_LIMIT (64 * MIB)

typedef struct {
    LlmRequest request;
    LlmAnswered *answered;
    void *context;
} Post;

typedef struct {
    LlmRequest request;
    LlmForwarded *forwarded;
    void *context;
} Forward;

static void forget_server(LlmClient *client) {
    address_free(&client->address);
    free(client->token);
    free(client->api_key_env);
    free(client->token_owner);
    strings_free(&client->downloaded);
    dialects_free(&client->dialects);
    client->token = client->api_key_env = client->token_owner = NULL;
    client->server = SERVER_OTHER;
}

bool llm_client_move(LlmClient *client, const char *url, const char *token, Error *error) {
    Address address;
    if (!address_parse(url, &address, error))
        return false;
    forget_server(client);
    client->address = address;
    client->token = xstrdup(token);
    return true;
}

bool llm_client_read_token(LlmClient *client, const char *api_key_env, const char *owner,
                           Error *error) {
    const Str token = str_trim(str(api_key_env ? getenv(api_key_env) : NULL));
    if (!owner && !http_token_is_valid(token))
        return FAIL(error,
                    "%s holds a space, a line break or another character that no token has; "
                    "set it to the token alone",
                    api_key_env);
    client->api_key_env = xstrdup(api_key_env);
    client->token = token.length && !owner ? str_copy(token) : NULL;
    client->token_owner = xstrdup(owner);
    return true;
}

LlmClient *llm_client_new(Http *http, const char *url, const char *api_key_env, int stall_seconds,
                          Error *error) {
    LlmClient *client = xcalloc(1, sizeof *client);
    *client = (LlmClient){.http = http, .stall_seconds = stall_seconds};
    if (llm_client_move(client, url, NULL, error) &&
        (!api_key_env || llm_client_read_token(client, api_key_env, NULL, error)))
        return client;
    llm_client_free(client);
    return NULL;
}

void llm_client_free(LlmClient *client) {
    if (client)
        forget_server(client);
    free(client);
}

const char *llm_client_url(const LlmClient *client) {
    return client->address.shown;
}

bool llm_client_is_loopback(const LlmClient *client) {
    return client->address.is_loopback;
}

void llm_client_on_notice(LlmClient *client, LlmNotice *notice, void *context) {
    client->notice = notice;
    client->notice_context = context;
}

static void post_ended(LlmRequest *request, const HttpResponse *response) {
    const Post post = *(Post *)request;
    cJSON *answer = failure_or_json(response);
    char *error = answer ? NULL : failure_describe(request->client, response);
    llm_cancel(request);
    post.answered(post.context, answer, error);
    cJSON_Delete(answer);
    free(error);
}

static void post_release(LlmRequest *request) {
    free(request);
}

LlmRequest *llm_post(LlmClient *client, const char *path, const cJSON *body, LlmAnswered *answered,
                     void *context) {
    static const RequestKind kind = {
        .body_limit = ANSWER_LIMIT, .ended = post_ended, .release = post_release};
    Post *post = xcalloc(1, sizeof *post);
    *post = (Post){{.client = client, .kind = &kind}, answered, context};
    Buffer json = buffer_make(BUFFER_DERIVED);
    json_write_cjson(&json, body);
    request_send(&post->request, client->address.api, path, buffer_take(&json));
    return &post->request;
}

// LM Studio gives some errors with status 200.
static bool is_json_with_no_error(Str body) {
    JsonScan scanner = scan_start(body);
    if (!scan_enter(&scanner, '{'))
        return false;
    for (Str key; scan_key(&scanner, &key);)
        if (scan_value(&scanner).length && str_is(key, "error"))
            return false;
    return !scanner.failed;
}

static void forward_ended(LlmRequest *request, const HttpResponse *response) {
    const Forward forward = *(Forward *)request;
    const bool ok = response->outcome == HTTP_ANSWERED && response->status / 100 == 2 &&
                    is_json_with_no_error(response->body);
    char *error = ok ? NULL : failure_describe(request->client, response);
    llm_cancel(request);
    forward.forwarded(forward.context, response->status, response->body, error);
    free(error);
}

LlmRequest *llm_forward(LlmClient *client, const char *path, char *json, LlmForwarded *forwarded,
                        void *context) {
    static const RequestKind kind = {
        .body_limit = ANSWER_LIMIT, .ended = forward_ended, .release = post_release};
    Forward *forward = xcalloc(1, sizeof *forward);
    *forward = (Forward){{.client = client, .kind = &kind}, forwarded, context};
    request_send(&forward->request, client->address.api, path, json);
    return &forward->request;
}
