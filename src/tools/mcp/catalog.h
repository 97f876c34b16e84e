// The MCP servers in LM Studio's mcp.json. None of them starts unless the settings name it.
#pragma once

#include "settings/settings.h"

// Appends a line for each server: its name, and that it is on, how to turn it on, or that it is
// remote and not supported. No `env` value, argument or URL is shown. With no mcp.json it appends
// nothing, and with an unreadable one, the reason. The lines have yet to be made printable.
void mcp_catalog_describe(const Settings *settings, Strings *lines);

typedef struct {
    Strings command;
    Strings variables; // NAME=value; the values are secrets
} McpLaunch;

// How to start a server of the settings. One without a `command` is looked up in mcp.json, and its
// own `args` and `env` come after those found there. `launch` starts zeroed.
bool mcp_catalog_launch(const McpSettings *server, McpLaunch *launch, Error *error);
// Appends the files that decide what the catalog holds, whether or not they exist.
void mcp_catalog_files(Strings *paths);
