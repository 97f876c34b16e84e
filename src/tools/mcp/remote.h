// MCP's streamable HTTP: each message is a POST, whose answer is JSON or a stream of events.
#pragma once

#include "net/http.h"
#include "tools/mcp/frames.h"

typedef struct McpRemote McpRemote;

// No callback may free the remote, and none comes from inside a call to it.
typedef struct {
    McpVisitor *heard;
    // The request `id` will get no answer. `said` is the server's words, which may be empty.
    void (*failed)(void *context, Str id, const char *error, Str said);
    void *context;
} McpRemoteSink;

// `headers` are lines that go with every message, and must outlive the remote.
McpRemote *mcp_remote_new(Http *http, const char *url, const Strings *headers, McpRemoteSink sink);
// A worker then ends the session, if there is one.
void mcp_remote_free(McpRemote *remote);

// `headers` are more lines for this message, or NULL.
void mcp_remote_send(McpRemote *remote, const cJSON *message, const Strings *headers);
// Closes the stream of a request that is answered or given up.
void mcp_remote_close(McpRemote *remote, Str id);
// Up to 2025-11-25: keeps a stream open for what the server says unasked.
void mcp_remote_listen(McpRemote *remote);
