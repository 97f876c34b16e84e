// How close a sentence is to the protected ones, by their embeddings. Models find any two sentences
// somewhat alike, so an average vector is taken off first: a trained one for the guard's own model,
// and for another model that of some everyday sentences.
#pragma once

#include "guard/leak/score/trained.h"

enum { EMBEDDING_BATCH = 16, EMBEDDING_DIMENSIONS_LIMIT = 16384 };

// A cosine above this is a match, of which several add up.
#define MATCH_SIMILARITY 0.4F

// One row for each text, in their order.
typedef struct {
    float *values;
    size_t count, dimensions;
    float *styles; // from the guard's own model alone: as many rows again, freed with `values`
} Vectors;

static inline Vectors vectors_slice(const Vectors *vectors, size_t from, size_t to) {
    const size_t skipped = from * vectors->dimensions;
    return (Vectors){vectors->values + skipped, to - from, vectors->dimensions,
                     vectors->styles ? vectors->styles + skipped : NULL};
}

typedef struct {
    size_t sentence;
    float secrecy; // from 0 to 1
} ProtectedText;

// Starts zeroed, but for the sentences.
typedef struct {
    const Strings *protected_sentences;
    const bool *is_secret;  // for each of them
    const Trained *trained; // NULL for the shipped one
    Embedding embedding;
    Strings texts; // the sentences and their clauses
    LIST(ProtectedText) about;
    size_t dimensions;
    float *centre;
    float *rows; // centred and of length 1, for the first `count` texts
    size_t count;
} Similarity;

// What its vectors tell of a sentence.
typedef struct {
    Embedding embedding;
    size_t nearest;   // of the protected sentences
    float similarity; // the best, of the sentence or a clause
    float whole_similarity, mean_similarity;
    float secret_similarity;   // the best match, weighted by how secret the matched text is
    float marked_similarity;   // the best with a sentence that says it is to be hidden
    float other_matches;       // of its clauses, with other sentences
    float probes[PROBE_COUNT]; // logits; 0 for another model
} Meaning;

// Adds what is embedded of a sentence: all of it, and its clauses, so that padding hides no leak.
void similarity_add_texts(Strings *texts, Str sentence);

// Adds the next texts whose vectors it lacks, and returns their offset. NOT_FOUND if it has all.
size_t similarity_next_batch(Similarity *similarity, Embedding embedding, Strings *texts);
// Takes the vectors of the batch at `offset`, or with NOT_FOUND only checks that they fit. If not,
// another model answers now, and it returns false.
bool similarity_take(Similarity *similarity, Embedding embedding, size_t offset,
                     const Vectors *vectors);
// `vectors` are those of one sentence's texts.
Meaning similarity_measure(const Similarity *similarity, const Vectors *vectors);
// Forgets the vectors.
void similarity_clear(Similarity *similarity);

// From a row of the guard's own model.
void similarity_probe_input(const Trained *trained, const Vectors *vectors, size_t row,
                            float input[PROBE_WIDTH]);
// False for one that is zero or not finite, which would compare as far from everything.
bool vector_has_direction(const float *vector, size_t dimensions);
// Sets `out` to the direction from `centre`, which may be NULL, to the unit vector of `vector`.
void vector_centre(const float *vector, const float *centre, size_t dimensions, float *out);
