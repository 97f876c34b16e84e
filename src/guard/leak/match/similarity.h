// How close a sentence is to the protected ones, by their embeddings. Models differ widely in how
// alike they find any two sentences, so cosines are put on a scale from 0, the mean among some
// unrelated everyday sentences, to 1. One threshold then serves them all.
#pragma once

#include "base/str.h"

// Starts zeroed.
typedef struct {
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

// Adds the everyday sentences.
void similarity_everyday(Strings *sentences);
// No vector is zero, all have the size of the first, and those of everyday sentences come first.
void similarity_add_everyday(Similarity *similarity, const float *vector, size_t dimensions);
void similarity_add_protected(Similarity *similarity, const float *vector);
Nearest similarity_nearest(const Similarity *similarity, const float *vector);
// Leaves it zeroed.
void similarity_free(Similarity *similarity);
