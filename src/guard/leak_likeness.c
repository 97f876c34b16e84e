#include "guard/leak_likeness.h"

#include <math.h>

#include "base/asset.h"

void likeness_everyday(Strings *sentences) {
    Str lines = asset_text("data/leak/everyday.txt");
    for (Str line; str_split(&lines, '\n', &line);)
        strings_add(sentences, line);
}

static float dot(const float *a, const float *b, size_t dimensions) {
    double sum = 0;
    for (size_t i = 0; i < dimensions; i++)
        sum += (double)a[i] * b[i];
    return (float)sum;
}

static float length_of(const float *vector, size_t dimensions) {
    return fmaxf(sqrtf(dot(vector, vector, dimensions)), 1e-20F);
}

static void centre(const Likeness *likeness, float *vector) {
    const float length = length_of(vector, likeness->dimensions);
    for (size_t i = 0; i < likeness->dimensions; i++)
        vector[i] = vector[i] / length - likeness->centre[i];
    const float centred_length = length_of(vector, likeness->dimensions);
    for (size_t i = 0; i < likeness->dimensions; i++)
        vector[i] /= centred_length;
}

void likeness_add_everyday(Likeness *likeness, const float *vector, size_t dimensions) {
    if (!likeness->everyday++) {
        likeness->dimensions = dimensions;
        likeness->centre = xcalloc(dimensions, sizeof(float));
    }
    const float length = length_of(vector, dimensions);
    for (size_t i = 0; i < dimensions; i++)
        likeness->centre[i] +=
            (vector[i] / length - likeness->centre[i]) / (float)likeness->everyday;
}

void likeness_add_protected(Likeness *likeness, const float *vector) {
    const size_t size = likeness->dimensions * sizeof(float);
    if ((likeness->count & (likeness->count - 1)) == 0)
        likeness->rows = xrealloc(likeness->rows, size_max(2 * likeness->count, 1), size);
    float *row = likeness->rows + likeness->count++ * likeness->dimensions;
    memcpy(row, vector, size);
    centre(likeness, row);
}

Nearest likeness_nearest(const Likeness *likeness, float *vector) {
    centre(likeness, vector);
    Nearest nearest = {-1, NOT_FOUND};
    for (size_t i = 0; i < likeness->count; i++) {
        const double score =
            dot(vector, likeness->rows + i * likeness->dimensions, likeness->dimensions);
        if (score > nearest.score)
            nearest = (Nearest){score, i};
    }
    return nearest;
}

void likeness_free(Likeness *likeness) {
    free(likeness->centre);
    free(likeness->rows);
    *likeness = (Likeness){0};
}
