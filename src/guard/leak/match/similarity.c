#include "guard/leak/match/similarity.h"

#include <math.h>

#include "base/asset.h"

// A model that finds all sentences alike then makes every reply suspect.
#define HIGHEST_BASELINE 0.95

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

void similarity_add_everyday(Similarity *similarity, const float *vector, size_t dimensions) {
    if (!similarity->everyday++) {
        similarity->dimensions = dimensions;
        similarity->everyday_sum = xcalloc(dimensions, sizeof(float));
    }
    add_unit(similarity->everyday_sum, vector, dimensions);
}

void similarity_add_protected(Similarity *similarity, const float *vector) {
    const size_t size = similarity->dimensions * sizeof(float);
    if ((similarity->count & (similarity->count - 1)) == 0)
        similarity->rows = xrealloc(similarity->rows, size_max(2 * similarity->count, 1), size);
    float *row = similarity->rows + similarity->count++ * similarity->dimensions;
    memset(row, 0, size);
    add_unit(row, vector, similarity->dimensions);
}

size_t similarity_next_batch(const Similarity *similarity, Strings *texts) {
    if (!similarity->everyday) {
        Str lines = asset_text("data/leak/everyday.txt");
        for (Str line; str_split(&lines, '\n', &line);)
            strings_add(texts, line);
        return 0;
    }
    const Strings *sentences = similarity->protected_sentences;
    for (size_t i = similarity->count; i < sentences->count && texts->count < EMBEDDING_BATCH; i++)
        strings_add(texts, str(sentences->items[i]));
    return texts->count ? similarity->everyday + similarity->count : NOT_FOUND;
}

bool similarity_take(Similarity *similarity, size_t offset, const Vectors *vectors) {
    if ((similarity->everyday || offset) && vectors->dimensions != similarity->dimensions) {
        similarity_clear(similarity);
        return false;
    }
    // Another reply may have brought the same batch first.
    const bool is_new = offset == similarity->everyday + similarity->count;
    for (size_t i = 0; is_new && i < vectors->count; i++) {
        const float *vector = vectors->values + i * vectors->dimensions;
        if (offset == 0)
            similarity_add_everyday(similarity, vector, vectors->dimensions);
        else
            similarity_add_protected(similarity, vector);
    }
    return true;
}

// The mean cosine over all pairs of everyday sentences.
static double baseline(const Similarity *similarity) {
    const double count = (double)similarity->everyday;
    const double all_pairs =
        dot(similarity->everyday_sum, similarity->everyday_sum, similarity->dimensions);
    return fmin((all_pairs - count) / (count * (count - 1)), HIGHEST_BASELINE);
}

Nearest similarity_nearest(const Similarity *similarity, const float *vector) {
    const double length = length_of(vector, similarity->dimensions);
    const double floor = baseline(similarity);
    Nearest nearest = {-INFINITY, NOT_FOUND};
    for (size_t i = 0; i < similarity->count; i++) {
        const float *row = similarity->rows + i * similarity->dimensions;
        const double score =
            (dot(vector, row, similarity->dimensions) / length - floor) / (1 - floor);
        if (score > nearest.score)
            nearest = (Nearest){score, i};
    }
    return nearest;
}

void similarity_clear(Similarity *similarity) {
    free(similarity->everyday_sum);
    free(similarity->rows);
    *similarity = (Similarity){.protected_sentences = similarity->protected_sentences};
}
