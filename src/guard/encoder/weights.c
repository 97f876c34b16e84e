#include "guard/encoder/weights.h"

// Fletcher's, which keeps up with memory. It is against accidents: the download has a SHA-256.
uint64_t weights_checksum(const Weights *weights) {
    const char *bytes = (const char *)weights;
    const size_t size = weights_size(weights->layer_count, weights->token_count);
    uint64_t sum = 0;
    uint64_t sum_of_sums = 0;
    for (size_t at = offsetof(Weights, layer_count); at < size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, bytes + at, sizeof word);
        sum += word;
        sum_of_sums += sum;
    }
    return sum_of_sums ^ sum << 32;
}

const Weights *weights_from(Str file) {
    const Weights *weights = (const Weights *)file.data;
    const bool ok = file.length >= sizeof(Weights) && str_starts(file, STR(WEIGHTS_MAGIC)) &&
                    file.length == weights_size(weights->layer_count, weights->token_count) &&
                    weights->checksum == weights_checksum(weights);
    return ok ? weights : NULL;
}
