// The leak guard's own embedding model, in the file that `chaperone models get guard` leaves.
// Threads may share one.
#pragma once

#include "guard/reply_guard.h"

typedef struct GuardModel GuardModel;

// The caller frees it.
char *guard_model_path(void);
// NULL if there is no such file. Nothing of it is read yet. Callers share one model for as long as
// the file stays the same, and each frees it.
GuardModel *guard_model_find(void);
void guard_model_free(GuardModel *model);

// Maps the file and checks all of it, which takes longer than a frame, but only once.
bool guard_model_load(GuardModel *model, Error *error);
// Zeroed vectors for `count` texts. The caller frees the values.
Vectors guard_model_vectors(size_t count);
// The model must be loaded. It remembers recent texts, as prompts and their sentences come again.
void guard_model_embed(GuardModel *model, Str text, float *vector);
// The same, with the style that the leak guard needs too.
void guard_model_embed_row(GuardModel *model, Str text, const Vectors *vectors, size_t row);
// Makes the model, unless it is NULL, the embedder of `backends`. It is loaded on first use.
void guard_model_serve(GuardModel *model, BlockingBackends *backends);
