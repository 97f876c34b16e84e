// A text's embedding by the guard's own model: the mean of the last layer over its tokens.
#pragma once

#include "guard/encoder/weights.h"

// A processor that has one of these has those before it too.
typedef enum { INSTRUCTIONS_PORTABLE, INSTRUCTIONS_AVX2, INSTRUCTIONS_AVX512 } Instructions;

// The best that this processor has.
Instructions encoder_instructions(void);
// It only reads the weights, so threads may share them.
void encoder_embed(const Weights *weights, Instructions instructions, Str text,
                   float vector[ENCODER_WIDTH]);
