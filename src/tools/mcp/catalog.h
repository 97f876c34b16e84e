// The MCP servers in LM Studio's mcp.json. None of them starts unless the settings name it.
#pragma once

#include "settings/settings.h"

// Appends a line for each server: its name, and that it is on or how to turn it on. No `env` value,
// argument, header or URL is shown. With no mcp.json it appends nothing, and with an unreadable
// one, the reason. The lines have yet to be made printable.
void mcp_catalog_describe(const Settings *settings, Strings *lines);

typedef struct {
    Strings command; // empty for a remote server
    char *folder;
    char *url;
    Strings headers;   // as "Name: value"
    Strings variables; // NAME=value; the values are secrets. For a remote server, its headers'.
} McpLaunch;

// How to reach a server of the settings. One with no `command` and no `url` is looked up in
// mcp.json, and its own settings are laid over what is found there. `launch` starts zeroed.
bool mcp_catalog_launch(const McpSettings *server, const char *workspace, McpLaunch *launch,
                        Error *error);
void mcp_launch_free(McpLaunch *launch);
// Appends the files that decide what the catalog holds, whether or not they exist.
void mcp_catalog_files(Strings *paths);
