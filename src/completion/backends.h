// The servers and models behind a guarded completion: for the chat, the judge and embeddings.
#pragma once

#include "embed/embedder.h"
#include "guard/reply_guard.h"
#include "llm/models.h"

typedef struct {
    Loop *loop;
    Policy *policy; // whose prompt is embedded in the background
    LlmClient *chat_client;
    // Each is the chat client, or else owned.
    LlmClient *judge_client, *embedding_client;
    char *chat_model;
    Embedder *embedder; // NULL unless embeddings are in use
    EmbedJob *warming;
    size_t warming_offset;
} Backends;

// The arguments must outlive the backends.
Backends *backends_new(Loop *loop, Http *http, LlmClient *chat_client, Policy *policy,
                       Error *error);
// Its completions must have been freed.
void backends_free(Backends *backends);
// Call when the chat model is chosen or changed. It picks the embedding model, if one is safe to
// use, and embeds the prompt in the background.
void backends_use_model(Backends *backends, const Models *models, const Model *chat_model);
// The judge of a reply from `asked`, or with NULL from the chat model. The result is NULL for
// whichever model another server has loaded.
const char *backends_judge_model(const Backends *backends, const char *asked);
// For the status bar: "off", "exact", "exact+words" or "exact+embeddings".
const char *backends_leak_layers(const Backends *backends);
