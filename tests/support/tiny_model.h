// The published files of a made-up model of one layer, with random weights and a few pieces.
#pragma once

#include "base/buffer.h"
#include "embed/convert.h"

#define TINY_TOKENIZER                                                                             \
    "{\"model\": {\"vocab\": [[\"<s>\", 0], [\"<pad>\", 0], [\"</s>\", 0], [\"<unk>\", 0], "       \
    "[\"▁\", -2], [\"▁the\", -3], [\"▁light\", -5], [\"house\", -6], [\"▁lighth\", -9], "  \
    "[\"ouse\", -4], [\"s\", -3], [\"é\", -7], [\"<mask>\", 0]]}}"

// Every tensor starts at the start of the same data.
static inline void tiny_add_tensor(Buffer *header, const char *layer, const char *name) {
    for (int part = 0; part < 2; part++)
        buffer_addf(header, "%c\"%s.%s.%s\": {\"dtype\": \"F32\", \"data_offsets\": [0, %zu]}",
                    header->length ? ',' : '{', layer, name, part ? "bias" : "weight",
                    sizeof(float) * ENCODER_WIDTH * ENCODER_INNER_WIDTH);
}

// The caller frees it.
static inline Buffer tiny_safetensors(void) {
    static const char *const embeddings[] = {"word_embeddings", "position_embeddings",
                                             "token_type_embeddings", "LayerNorm"};
    static const char *const layer[] = {"attention.self.query",
                                        "attention.self.key",
                                        "attention.self.value",
                                        "attention.output.dense",
                                        "attention.output.LayerNorm",
                                        "intermediate.dense",
                                        "output.dense",
                                        "output.LayerNorm"};
    Buffer header = buffer_make(MIB);
    for (size_t i = 0; i < COUNT(embeddings); i++)
        tiny_add_tensor(&header, "embeddings", embeddings[i]);
    for (size_t i = 0; i < COUNT(layer); i++)
        tiny_add_tensor(&header, "encoder.layer.0", layer[i]);
    buffer_add_char(&header, '}');
    Buffer file = buffer_make(BUFFER_DERIVED);
    for (size_t i = 0; i < sizeof(uint64_t); i++)
        buffer_add_char(&file, (char)(header.length >> 8 * i));
    buffer_add(&file, buffer_str(&header));
    uint64_t seed = 1;
    for (size_t i = 0; i < (size_t)ENCODER_WIDTH * ENCODER_INNER_WIDTH; i++) {
        seed = seed * 6364136223846793005U + 1;
        const float value = (float)(seed >> 54) / 4096 - 0.125F;
        buffer_add(&file, (Str){(const char *)&value, sizeof value});
    }
    buffer_free(&header);
    return file;
}

// The caller frees it.
static inline Weights *tiny_model(void) {
    Buffer file = tiny_safetensors();
    Weights *weights = convert_model(buffer_str(&file), STR(TINY_TOKENIZER), NULL);
    buffer_free(&file);
    return weights;
}
