// The servers and models behind a guarded completion: for the chat, the judge and embeddings.
#pragma once

#include "embed/embedder.h"
#include "embed/guard_download.h"
#include "guard/reply_guard.h"
#include "llm/models.h"

typedef struct {
    Loop *loop;
    Http *http;
    Policy *policy; // whose prompt is embedded in the background
    LlmClient *chat_client;
    // Each is the chat client, or else owned.
    LlmClient *judge_client, *embedding_client;
    char *chat_model;
    Embedding embedding;                  // for new replies
    Embedder *embedders[EMBEDDING_COUNT]; // each NULL until it is first chosen
    EmbedJob *warming;
    size_t warming_offset;
    // The guard's own model, while it is being fetched.
    GuardDownload *download;
    ProgressSink download_sink;
    char *download_status;
    bool has_offered_model;
} Backends;

// The arguments must outlive the backends.
Backends *backends_new(Loop *loop, Http *http, LlmClient *chat_client, Policy *policy,
                       Error *error);
// Its completions must have been freed.
void backends_free(Backends *backends);
// Call when the chat model is chosen or changed. It picks the embedding model, and embeds the
// prompt in the background. That is the one that the settings name, or else the guard's own, or
// else one that the server has loaded.
void backends_use_model(Backends *backends, const Models *models, const Model *chat_model);
// True once, if a secret prompt is being guarded without the guard's own model and none is named.
bool backends_offer_guard_model(Backends *backends);
// Fetches the guard's own model, and then uses it. Freeing the backends stops that, with no
// callback.
bool backends_fetch_guard_model(Backends *backends, ProgressSink sink, Error *error);
// The judge of a reply from `asked`, or with NULL from the chat model. The result is NULL for
// whichever model another server has loaded.
const char *backends_judge_model(const Backends *backends, const char *asked);
// For the status bar: "off", "exact", "exact+words", "exact+meaning" for the guard's own model, or
// "exact+embeddings" for a server's. A download's progress stands in for them.
const char *backends_leak_layers(const Backends *backends);
