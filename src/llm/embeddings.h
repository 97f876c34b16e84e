// Texts as vectors, from a server's /v1/embeddings.
#pragma once

#include "guard/leak/match/similarity.h"
#include "llm/client.h"

// Asks for the vectors of `texts`. Read the answer with embeddings_read.
LlmRequest *embeddings_request(LlmClient *client, const char *model, const Strings *texts,
                               LlmAnswered *answered, void *context);
// False unless the answer has `count` vectors of one size, all finite and none of them zero.
// The caller frees `values`.
bool embeddings_read(const cJSON *answer, size_t count, Vectors *embeddings);
