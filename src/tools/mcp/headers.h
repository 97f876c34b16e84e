// From 2026-07-28, HTTP headers repeat parts of a message, so that a gateway can route it.
#pragma once

#include "json/json.h"

#define MCP_META "io.modelcontextprotocol/"
#define MCP_REVISION_HEADER "MCP-Protocol-Version"

// These append lines as "Name: value". A message of an earlier revision has none.
void mcp_headers_of_message(const cJSON *message, Strings *lines);
// For each argument whose schema has `x-mcp-header`. `schema` may be NULL.
void mcp_headers_of_arguments(const Json *schema, const Json *arguments, Strings *lines);
