#include "guard/leak/match/similarity.h"

#include <math.h>

#include "base/asset.h"

// A model that finds all sentences alike then makes every reply suspect.
#define HIGHEST_BASELINE 0.95

void likeness_everyday(Strings *sentences) {
    Str lines = asset_text("data/leak/everyday.txt");
    for (Str line; str_split(&lines, '\n', &line);)
        strings_add(sentences, line);
}

static double dot(const float *a, const float *b, size_t dimensions) {
    double sum = 0;
    for (size_t i = 0; i < dimensions; i++)
        sum += (double)a[i] * b[i];
    return sum;
}

static double length_of(const float *vector, size_t dimensions) {
    return sqrt(dot(vector, vector, dimensions));
}

static void add_unit(float *sum, const float *vector, size_t dimensions) {
    const double length = length_of(vector, dimensions);
    for (size_t i = 0; i < dimensions; i++)
        sum[i] += (float)(vector[i] / length);
}

void likeness_add_everyday(Likeness *likeness, const float *vector, size_t dimensions) {
    if (!likeness->everyday++) {
        likeness->dimensions = dimensions;
        likeness->everyday_sum = xcalloc(dimensions, sizeof(float));
    }
    add_unit(likeness->everyday_sum, vector, dimensions);
}

void likeness_add_protected(Likeness *likeness, const float *vector) {
    const size_t size = likeness->dimensions * sizeof(float);
    if ((likeness->count & (likeness->count - 1)) == 0)
        likeness->rows = xrealloc(likeness->rows, size_max(2 * likeness->count, 1), size);
    float *row = likeness->rows + likeness->count++ * likeness->dimensions;
    memset(row, 0, size);
    add_unit(row, vector, likeness->dimensions);
}

// The mean cosine over all pairs of everyday sentences.
static double baseline(const Likeness *likeness) {
    const double count = (double)likeness->everyday;
    const double all_pairs =
        dot(likeness->everyday_sum, likeness->everyday_sum, likeness->dimensions);
    return fmin((all_pairs - count) / (count * (count - 1)), HIGHEST_BASELINE);
}

Nearest likeness_nearest(const Likeness *likeness, const float *vector) {
    const double length = length_of(vector, likeness->dimensions);
    const double floor = baseline(likeness);
    Nearest nearest = {-INFINITY, NOT_FOUND};
    for (size_t i = 0; i < likeness->count; i++) {
        const float *row = likeness->rows + i * likeness->dimensions;
        const double score =
            (dot(vector, row, likeness->dimensions) / length - floor) / (1 - floor);
        if (score > nearest.score)
            nearest = (Nearest){score, i};
    }
    return nearest;
}

void likeness_free(Likeness *likeness) {
    free(likeness->everyday_sum);
    free(likeness->rows);
    *likeness = (Likeness){0};
}
