// What the user has allowed for the rest of a conversation.
#pragma once

#include "base/str.h"

// Starts zeroed.
typedef struct {
    char *trusted_origin; // the server that the workspace is trusted with; or NULL
    bool reading;         // --allow-read: the workspace, hidden files aside
    Strings tools;        // the user's own, and MCP tools
} Grants;

// A local file enters the conversation, and a tool that was allowed before could carry it away.
void grants_lapse(Grants *grants);
// Leaves them empty and usable.
void grants_free(Grants *grants);
