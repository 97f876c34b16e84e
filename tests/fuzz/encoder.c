// The input as a text for the tokenizer, and as a safetensors file.
#include <assert.h>

#include "guard/encoder/tokenizer.h"
#include "tests/support/tiny_model.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Weights *weights;
    if (!weights)
        weights = tiny_model();
    const Str input = {(const char *)data, size};
    uint32_t tokens[ENCODER_MAX_TOKENS];
    const size_t count = tokenize(weights, input, tokens);
    assert(count >= 2 && count <= ENCODER_MAX_TOKENS);
    for (size_t i = 0; i < count; i++)
        assert(tokens[i] < weights->token_count);
    free(convert_model(input, STR(TINY_TOKENIZER), NULL));
    return 0;
}
