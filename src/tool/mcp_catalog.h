// The MCP servers in LM Studio's mcp.json. None of them starts unless the settings name it.
#pragma once

#include "settings/settings.h"

// Appends a line for each server: its name, and that it is on, how to turn it on, or that it is
// remote and not supported. No `env` value, argument or URL is shown. With no mcp.json it appends
// nothing, and with an unreadable one, the reason. The lines have yet to be made printable.
void mcp_catalog_describe(const Settings *settings, Strings *lines);

// Appends the program and arguments of the server `name`, and its variables as NAME=value.
bool mcp_catalog_find(const char *name, Strings *command, Strings *variables, Error *error);
// Appends the files that decide what the catalog holds, whether or not they exist.
void mcp_catalog_files(Strings *paths);
