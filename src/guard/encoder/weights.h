// The guard's model as it lies in its file, which is mapped and used in place. It is a BERT encoder
// of the size of MiniLM, with 8-bit weights. The file is made on the machine that reads it.
#pragma once

#include "base/str.h"

#define WEIGHTS_MAGIC "chaperone-bert-1"

enum {
    ENCODER_WIDTH = 384,
    ENCODER_INNER_WIDTH = 1536,
    ENCODER_HEADS = 12,
    ENCODER_MAX_TOKENS = 128, // the rest of a text is left out
    PIECE_SLOTS = 1 << 19,
    PANEL_WIDTH = 64, // outputs
    PANEL_DEPTH = 4,  // inputs that one instruction multiplies and sums
};

// 64 outputs of a linear layer. The weights of all the layer's panels lie apart, in the order
// [panel][input / 4][output % 64][input % 4].
typedef struct {
    float scales[PANEL_WIDTH], biases[PANEL_WIDTH];
    float sums[PANEL_WIDTH]; // of each output's weights, scaled
} Panel;

#define LINEAR(inputs, outputs)                                                                    \
    struct {                                                                                       \
        int8_t weights[(inputs) * (outputs)];                                                      \
        Panel panels[(outputs) / PANEL_WIDTH];                                                     \
    }

typedef struct {
    float gains[ENCODER_WIDTH], biases[ENCODER_WIDTH];
} Norm;

typedef struct {
    LINEAR(ENCODER_WIDTH, 3 * ENCODER_WIDTH) query_key_value;
    LINEAR(ENCODER_WIDTH, ENCODER_WIDTH) attended;
    Norm attended_norm;
    LINEAR(ENCODER_WIDTH, ENCODER_INNER_WIDTH) up;
    LINEAR(ENCODER_INNER_WIDTH, ENCODER_WIDTH) down;
    Norm down_norm;
} Layer;

typedef struct {
    float scale;
    int8_t values[ENCODER_WIDTH];
} TokenRow;

// A slot of the tokenizer's hash table. Token 0 marks an empty one.
typedef struct {
    uint64_t hash;
    uint32_t token;
    float score;
} Piece;

// `token_count` rows follow the layers.
typedef struct {
    char magic[sizeof WEIGHTS_MAGIC - 1];
    uint64_t checksum; // of all that follows it
    uint32_t layer_count, token_count;
    char padding[32]; // so that weights start on a cache line
    Piece pieces[PIECE_SLOTS];
    float positions[ENCODER_MAX_TOKENS][ENCODER_WIDTH];
    Norm norm;
    Layer layers[];
} Weights;

static inline size_t weights_size(size_t layer_count, size_t token_count) {
    return sizeof(Weights) + layer_count * sizeof(Layer) + token_count * sizeof(TokenRow);
}

static inline const TokenRow *weights_tokens(const Weights *weights) {
    return (const TokenRow *)&weights->layers[weights->layer_count];
}

// Where the piece with that hash is, or would go.
static inline size_t weights_piece_slot(const Weights *weights, uint64_t hash) {
    size_t at = (hash ^ hash >> 32) % PIECE_SLOTS;
    while (weights->pieces[at].token && weights->pieces[at].hash != hash)
        at = (at + 1) % PIECE_SLOTS;
    return at;
}

uint64_t weights_checksum(const Weights *weights);
// NULL unless `file`, which is aligned, is whole and undamaged. It reads all of it.
const Weights *weights_from(Str file);
