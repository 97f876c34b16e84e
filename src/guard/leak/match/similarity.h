// How close a sentence is to the protected ones, by their embeddings. Models differ widely in how
// alike they find any two sentences, so cosines are put on a scale from 0, the mean among some
// unrelated everyday sentences, to 1. One threshold then serves them all.
#pragma once

#include "base/str.h"

enum { EMBEDDING_BATCH = 16 };

// One row for each text, in their order.
typedef struct {
    float *values;
    size_t count, dimensions;
} Vectors;

// Starts zeroed, but for the sentences.
typedef struct {
    const Strings *protected_sentences;
    size_t dimensions;
    float *everyday_sum; // of vectors of length 1
    size_t everyday;
    float *rows; // the protected sentences, each of length 1
    size_t count;
} Similarity;

typedef struct {
    double score; // up to 1
    size_t sentence;
} Nearest;

// Adds the next texts whose vectors it lacks, and returns their offset. NOT_FOUND if it has all.
size_t similarity_next_batch(const Similarity *similarity, Strings *texts);
// Takes the vectors of the batch at `offset`, or with NOT_FOUND only checks their size. If that has
// changed, another model answers now: it forgets all, and returns false.
bool similarity_take(Similarity *similarity, size_t offset, const Vectors *vectors);
// No vector is zero, all have the size of the first, and those of everyday sentences come first.
void similarity_add_everyday(Similarity *similarity, const float *vector, size_t dimensions);
void similarity_add_protected(Similarity *similarity, const float *vector);
Nearest similarity_nearest(const Similarity *similarity, const float *vector);
// Forgets the vectors.
void similarity_clear(Similarity *similarity);
