// One MCP server: starting it, finding which revision it speaks, listing its tools and calling one.
#pragma once

#include "settings/settings.h"
#include "tools/mcp/link.h"

typedef struct McpServer McpServer;

// No callback may free the server, and none comes from inside a call to it.
typedef struct {
    // All its tools as it describes them, valid during the call. It comes again if they change.
    void (*listed)(void *context, const Json *const *tools, size_t count);
    // Comes at most once, and calls that were waiting then fail too.
    // `error` follows the server's name, as in "ended with status 1".
    void (*failed)(void *context, const char *error);
    void *context;
} McpServerSink;

// The arguments must outlive the server.
McpServer *mcp_server_new(Http *http, const McpSettings *settings, const char *workspace,
                          const Strings *withheld, McpServerSink sink);
void mcp_server_free(McpServer *server);

// Where a call's arguments go, for the caller to free: a remote server's origin, or else NULL.
char *mcp_server_origin(const McpServer *server);
// Only for a server that has listed its tools. `schema` is the one that it gave, or NULL.
McpRequest *mcp_server_call(McpServer *server, const char *tool, const Json *schema,
                            const Json *arguments, McpAnswered *answered, void *context);
// Appends a call's result as text for a model, without the server's keys. False if it is a failure.
bool mcp_server_read_result(const McpServer *server, const Json *result, Buffer *out);
