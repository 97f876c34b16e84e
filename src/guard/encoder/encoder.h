// A text's embedding by the guard's own model.
#pragma once

#include "guard/encoder/weights.h"

// A processor that has one of these has those before it too.
typedef enum { INSTRUCTIONS_PORTABLE, INSTRUCTIONS_AVX2, INSTRUCTIONS_AVX512 } Instructions;

// Both are means over the text's tokens.
typedef struct {
    float meaning[ENCODER_WIDTH]; // of the last layer: the model's published embedding
    // Two thirds of the way up. It still knows who speaks and in what mood, which the last layer
    // was trained to forget.
    float style[ENCODER_WIDTH];
} Encoding;

// The best that this processor has.
Instructions encoder_instructions(void);
// It only reads the weights, so threads may share them.
void encoder_embed(const Weights *weights, Instructions instructions, Str text, Encoding *encoding);
