// Everything that can run: built-in tools, command tools, markers and MCP tools.
#pragma once

#include "guard/gate/gate.h"
#include "guard/private_files.h"
#include "net/http.h"
#include "store/verdicts.h"
#include "tools/file/workspace.h"
#include "tools/traits.h"

typedef struct {
    const Rule *rule; // its name is the one the model uses; an MCP tool with no settings gets one
    const Schema *parameters; // an MCP tool's own schema, else NULL
    const char *server;       // the MCP server, else NULL
    // The entry for a request's `tools`, made acceptable to LM Studio, with an MCP server's words
    // sanitized. NULL for a marker.
    const cJSON *offer;
    ToolTraits traits;
    bool changed; // an MCP tool that is not what it was when last used, so it needs the dialog
} Tool;

typedef struct {
    Loop *loop;
    Http *http;
    Store *store;
    const Settings *settings;
    const char *workspace;
    const char *prompt_file; // kept from file tools, as the settings and the database are; or NULL
    // An MCP server that failed, or a description that was sanitized.
    void (*notice)(void *context, const char *text);
    // The MCP servers have all listed their tools, failed, or been waited for long enough.
    void (*ready)(void *context);
    void *context;
    const char *memory_owner; // of what `remember` keeps; NULL for the general memories
} ToolboxSetup;

Toolbox *toolbox_new(const ToolboxSetup *setup, Error *error);
// Ends every child. Actions must have ended or been cancelled.
void toolbox_free(Toolbox *toolbox);
// Starts the MCP servers. If there are none it returns false, and `ready` is not called.
bool toolbox_start_servers(Toolbox *toolbox);

// Only enabled tools and markers with a way to run. MCP tools come and go between steps of the
// loop, but a tool stays valid as long as the toolbox.
size_t toolbox_count(const Toolbox *toolbox);
const Tool *toolbox_at(const Toolbox *toolbox, size_t index);
const Tool *toolbox_find(const Toolbox *toolbox, RuleKind kind, const char *name);

// The workspace as an absolute path with no links in it.
const char *toolbox_workspace(const Toolbox *toolbox);
// Both are safe to use on any thread.
const Workspace *toolbox_files(const Toolbox *toolbox);
const PrivateFiles *toolbox_private_files(const Toolbox *toolbox);
