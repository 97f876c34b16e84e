// What a sentry lends to its screenings.
#pragma once

#include "completion/backends.h"
#include "embed/server.h"
#include "guard/leak/leak.h"

struct Sentry {
    Loop *loop;
    const Settings *settings;
    LeakGuard *guard;
    LlmClient *chat_client;
    // Each is the chat client, or else the sentry's own.
    LlmClient *judge_client, *embedding_client;
    char *judge_model; // NULL for whichever another server has loaded
    Meaning *meaning;  // made when it is first needed
    bool uses_embeddings;
};
