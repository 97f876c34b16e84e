// Downloading, loading and unloading models through a server's own API. The client must have
// listed its models, which tells it the kind of server. Errors may quote the server.
#pragma once

#include "base/progress.h"
#include "llm/client.h"

typedef enum {
    MANAGE_GET,
    MANAGE_LOAD,
    MANAGE_WAKE, // loads it as a request would, so that the server may evict another
    MANAGE_UNLOAD,
} ManageVerb;

bool manage_is_supported(ServerKind server, ManageVerb verb);
// The verb must be supported. `context` is in tokens, for MANAGE_LOAD; 0 leaves it to the server.
LlmRequest *manage_start(LlmClient *client, ManageVerb verb, const char *name, size_t context,
                         ProgressSink sink);
