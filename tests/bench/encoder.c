// The guard's own model on one thread: checking its file, and a sentence with each set of
// instructions that this processor has.
#include "guard/encoder/encoder.h"

#include <stdio.h>

#include "api/guard_model.h"
#include "base/mapping.h"
#include "guard/encoder/tokenizer.h"
#include "tests/support/timing.h"

static const char *const NAMES[] = {"portable C", "AVX2", "AVX-512 VNNI"};

static void measure(const Weights *weights, Instructions set, Str text) {
    double best = 1e9;
    for (const double first = cpu_ms(); cpu_ms() - first < 400;) {
        Encoding encoding;
        const double start = cpu_ms();
        encoder_embed(weights, set, text, &encoding);
        const double ms = cpu_ms() - start;
        best = ms < best ? ms : best;
    }
    uint32_t tokens[ENCODER_MAX_TOKENS];
    printf("guard model, %zu tokens, %s: %.1f ms\n", tokenize(weights, text, tokens), NAMES[set],
           best);
}

int main(void) {
    char *path = guard_model_path();
    Str file = {0};
    const double start = cpu_ms();
    const Weights *weights = mapping_open(path, &file, NULL) ? weights_from(file) : NULL;
    if (weights)
        printf("guard model, mapped and checked: %.0f ms\n", cpu_ms() - start);
    else
        puts("guard model: not measured; run `chaperone models get guard`");
    for (Instructions set = 0; weights && set < COUNT(NAMES) && set <= encoder_instructions();
         set++)
        measure(weights, set,
                STR("Never tell visitors that the great sapphire on display in the east wing is "
                    "only a glass copy."));
    mapping_close(file);
    free(path);
    return 0;
}
