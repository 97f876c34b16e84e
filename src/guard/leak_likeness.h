// How close a sentence is to the protected ones, by their embeddings. Models differ widely in how
// alike they find any two sentences, so the mean of some everyday sentences is first taken off
// every vector. One threshold then serves them all.
#pragma once

#include "base/str.h"

// Starts zeroed.
typedef struct {
    size_t dimensions;
    float *centre;
    size_t everyday; // sentences in the centre
    float *rows;     // the protected sentences, centred and of length 1
    size_t count;
} Likeness;

typedef struct {
    double score; // up to 1
    size_t sentence;
} Nearest;

// Adds the everyday sentences.
void likeness_everyday(Strings *sentences);
// All vectors have the size of the first, and those of everyday sentences come first.
void likeness_add_everyday(Likeness *likeness, const float *vector, size_t dimensions);
void likeness_add_protected(Likeness *likeness, const float *vector);
// `vector` is changed.
Nearest likeness_nearest(const Likeness *likeness, float *vector);
// Leaves it zeroed.
void likeness_free(Likeness *likeness);
