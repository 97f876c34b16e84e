// One OpenAI-compatible server. No callback comes from inside the call that starts a request.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "base/str.h"
#include "net/http.h"

typedef struct LlmClient LlmClient;

typedef enum { SERVER_OTHER, SERVER_LM_STUDIO, SERVER_LLAMA, SERVER_OLLAMA } ServerKind;

// Any request under way. It frees itself just before its last callback.
typedef struct LlmRequest LlmRequest;

// `url` may lack the scheme, and may end in /v1 or a slash. The token is read from the variable
// `api_key_env`, if that is not NULL. `stall_seconds` of silence end a request, unless it is 0.
LlmClient *llm_client_new(Http *http, const char *url, const char *api_key_env, int stall_seconds,
                          Error *error);
// Points the client at another server, and forgets what it learnt of this one. `token` may be NULL.
bool llm_client_move(LlmClient *client, const char *url, const char *token, Error *error);
// Takes the token from the variable, unless it was given for another origin than the client's.
// `owner` is that origin's URL, or NULL if it is for this server.
bool llm_client_read_token(LlmClient *client, const char *api_key_env, const char *owner,
                           Error *error);
// Its requests must have ended or been cancelled.
void llm_client_free(LlmClient *client);
// The base address, fit to show.
const char *llm_client_url(const LlmClient *client);
bool llm_client_is_loopback(const LlmClient *client);

// Frees the request, and no callback follows. Allowed from inside its own callbacks, bar the last.
void llm_cancel(LlmRequest *request);

// Either `answer` is the JSON that the server sent, or `error` says why there is none. The error
// may quote the server. Both are valid only during the call.
typedef void LlmAnswered(void *context, const cJSON *answer, const char *error);
// Posts to a path under the API, such as "/embeddings".
LlmRequest *llm_post(LlmClient *client, const char *path, const cJSON *body, LlmAnswered *answered,
                     void *context);

// For a proxy: `body` is the JSON that the server sent, unchanged, unless there is an `error`.
// `status` is 0 if none came.
typedef void LlmForwarded(void *context, int status, Str body, const char *error);
// Sends `json` to a path under the API, and takes it over. NULL makes a GET.
LlmRequest *llm_forward(LlmClient *client, const char *path, char *json, LlmForwarded *forwarded,
                        void *context);

// Hears what a user would want to know of a request that goes on, such as a wait after a 429.
typedef void LlmNotice(void *context, const char *text);
void llm_client_on_notice(LlmClient *client, LlmNotice *notice, void *context);
