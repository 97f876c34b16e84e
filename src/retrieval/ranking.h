// Which passages fit a question: by their words with BM25, and by their meaning with the vectors of
// the leak guard's model. All of this blocks, and a `model` must be loaded.
#pragma once

#include "api/guard_model.h"
#include "retrieval/index.h"

typedef struct {
    int64_t passage;
    double score;
} Hit;

typedef LIST(Hit) Hits; // the best first

// With a NULL `model`, only words count. The caller frees the items.
Hits ranking_search(Index *index, Str question, GuardModel *model);

size_t ranking_count_passages(Index *index);
size_t ranking_count_vectors(Index *index);
// Gives a few more passages their vectors. Returns how many; 0 once all have one.
size_t ranking_embed_some(Index *index, GuardModel *model);
