// Texts as vectors, on the event loop.
#pragma once

#include "guard/leak/match/similarity.h"
#include "llm/client.h"

typedef struct Embedder Embedder;
typedef struct EmbedJob EmbedJob;

// The client must outlive it. With a NULL `model`, the server is asked for its embedding model.
Embedder *embedder_new(Loop *loop, LlmClient *client, const char *model);
// By the guard's own model, on a few threads. NULL if `chaperone models get guard` has not fetched
// it.
Embedder *embedder_new_local(Loop *loop);
// After a job has failed: the cause, if it is a damaged model. Otherwise NULL.
const char *embedder_fault(const Embedder *embedder);
// Its jobs must have ended or been cancelled. It waits for their threads.
void embedder_free(Embedder *embedder);

// `vectors` has a row for each text, or is NULL after a failure. The job is freed just before.
typedef void Embedded(void *context, const Vectors *vectors);

// The texts are copied. No callback comes from inside this call.
EmbedJob *embed_start(Embedder *embedder, const Strings *texts, Embedded *done, void *context);
// Frees the job, and no callback follows. NULL is ignored.
void embed_cancel(EmbedJob *job);
