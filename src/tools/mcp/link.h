// JSON-RPC with one server: a child, over its standard input and output, or a remote one.
#pragma once

#include "net/http.h"
#include "os/child.h"
#include "tools/mcp/catalog.h"
#include "json/json.h"

typedef struct McpLink McpLink;
// It frees itself just before it calls back.
typedef struct McpRequest McpRequest;

// Either `result` or `error` is NULL; both are valid only during the call. The error follows the
// server's name, as in "did not answer within 120 s", and shows no value of its variables.
typedef void McpAnswered(void *context, const Json *result, const char *error);

// No callback may free the link, and none comes from inside a call to it.
typedef struct {
    void (*notified)(void *context, const char *method);
    // The child has ended, so no request will be answered.
    void (*lost)(void *context, const char *error);
    void *context;
} McpLinkSink;

// `withheld` are variables that a child must not get. `launch` must outlive the link.
McpLink *mcp_link_new(Http *http, const McpLaunch *launch, const Strings *withheld,
                      McpLinkSink sink, Error *error);
// See child_dismiss.
void mcp_link_dismiss(McpLink *link);
// Frees the requests too, with no callback. It does not wait for the server to end.
void mcp_link_free(McpLink *link);

// Takes `params`. `headers` are more lines for HTTP, or NULL. With 0 seconds it waits for ever.
McpRequest *mcp_link_request(McpLink *link, const char *method, cJSON *params,
                             const Strings *headers, int seconds, McpAnswered *answered,
                             void *context);
// Up to 2025-11-25, a remote server can speak unasked only after this.
void mcp_link_listen(McpLink *link);
void mcp_link_notify(McpLink *link, const char *method, cJSON *params);
// Frees the request, with no callback. Only for a tool call is the server told.
void mcp_link_cancel(McpRequest *request);
// Answers every request that is waiting now with the error.
void mcp_link_fail_all(McpLink *link, const char *error);
