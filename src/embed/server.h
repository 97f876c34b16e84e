// The leak guard's second layer with embeddings: it embeds the protected sentences in the
// background, then compares those of replies with them. One request is under way at a time.
#pragma once

#include "guard/leak/match/similarity.h"
#include "llm/client.h"

enum { MEANING_BATCH = 16 };

typedef struct Meaning Meaning;
typedef struct Comparison Comparison;

// The client must outlive it.
Meaning *meaning_new(Loop *loop, LlmClient *client, const Strings *protected_sentences);
// Its comparisons must have ended or been cancelled.
void meaning_free(Meaning *meaning);
// Starts to embed the protected sentences, unless this model already has. With NULL, the server is
// asked for its embedding model.
void meaning_use_model(Meaning *meaning, const char *model);

// `nearest` has an item for each sentence, or is NULL if embedding failed. The comparison is freed
// just before.
typedef void Compared(void *context, const Nearest *nearest, size_t count);

// Up to MEANING_BATCH sentences, which are copied. No callback comes from inside this call.
Comparison *meaning_compare(Meaning *meaning, const Str *sentences, size_t count,
                            Compared *compared, void *context);
// Frees the comparison, and no callback follows. NULL is ignored.
void meaning_cancel(Meaning *meaning, Comparison *comparison);
