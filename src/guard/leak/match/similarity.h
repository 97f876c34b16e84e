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
} Likeness;

typedef struct {
    double score; // up to 1
    size_t sentence;
} Nearest;

// Adds the everyday sentences.
void likeness_everyday(Strings *sentences);
// No vector is zero, all have the size of the first, and those of everyday sentences come first.
void likeness_add_everyday(Likeness *likeness, const float *vector, size_t dimensions);
void likeness_add_protected(Likeness *likeness, const float *vector);
Nearest likeness_nearest(const Likeness *likeness, const float *vector);
// Leaves it zeroed.
void likeness_free(Likeness *likeness);
