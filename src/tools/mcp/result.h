// The result of an MCP tool as text for a model.
#pragma once

#include "json/json.h"

// Appends it. False if it is a failure.
bool mcp_result_read(const Json *result, Buffer *out);
