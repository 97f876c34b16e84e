// What an MCP server writes, as JSON-RPC messages: one a line, wherever the reads fall.
#pragma once

#include "json/json.h"

#define MCP_MESSAGE_LIMIT (16 * MIB)

typedef enum {
    MCP_RESULT,
    MCP_ERROR,
    MCP_REQUEST,
    MCP_NOTIFICATION,
    MCP_UNREADABLE, // too long, or meant as JSON-RPC and broken
} McpKind;

// Valid only during the visit.
typedef struct {
    McpKind kind;
    const Json *id;     // NULL for a notification, or if it is unreadable
    const char *method; // of a request or a notification
    const Json *body;   // the result or the error
    const char *fault;  // why it is unreadable
} McpMessage;

typedef void McpVisitor(void *context, const McpMessage *message);

// Start it as {buffer_make(limit)}, and free the buffer.
typedef struct {
    Buffer line;
} McpFrames;

// Lines that are not JSON-RPC, such as a banner, are passed over.
void mcp_frames_feed(McpFrames *frames, Str bytes, McpVisitor *visit, void *context);
// The same for one message that is at hand whole.
void mcp_frames_read(Str line, McpVisitor *visit, void *context);
