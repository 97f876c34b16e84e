// The tools of the MCP servers in the settings: their names, rules and offers, and running them.
#pragma once

#include "tools/runner.h"

// Starts the servers. The toolbox's `notice` and `ready` are called later, from the loop.
McpTools *mcp_tools_new(Toolbox *toolbox);
void mcp_tools_free(McpTools *tools);

// The enabled tools of the servers that are up, in the order of the settings. NULL has none.
size_t mcp_tools_count(const McpTools *tools);
const Tool *mcp_tools_at(const McpTools *tools, size_t index);
