#include "guard/leak/score/trained.h"

#include <math.h>
#include <pthread.h>

#include "base/asset.h"
#include "guard/leak/match/fold.h"
#include "guard/leak/match/keys.h"

static Trained shipped;

// Whole numbers, as strtod depends on the locale of the program that links us.
static void read_shipped(void) {
    char *out = (char *)&shipped;
    Str lines = asset_text("data/leak/trained.txt");
    for (Str line; str_split(&lines, '\n', &line);) {
        if (str_starts(line, STR("#")))
            continue;
        for (Str word; out < (char *)(&shipped + 1) && str_split(&line, ' ', &word);) {
            const float value = (float)strtol(word.data, NULL, 10) / TRAINED_SCALE;
            memcpy(out, &value, sizeof value);
            out += sizeof value;
        }
    }
}

const Trained *trained_shipped(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_shipped);
    return &shipped;
}

float trained_probe(const Trained *trained, Probe probe, const float input[PROBE_WIDTH]) {
    const float *weights = trained->probes[probe];
    float sum = weights[PROBE_WIDTH];
    for (size_t i = 0; i < PROBE_WIDTH; i++)
        sum += weights[i] * input[i];
    return sum;
}

static void add_slot(WordingSlots *slots, uint64_t key) {
    LIST_PUSH(*slots, (uint32_t)(key_scatter(key) >> 40) % WORDING_SLOTS);
}

// How a sentence starts and ends tells much, so its edges count as words.
float wording_slots(Str sentence, WordingSlots *slots) {
    const size_t before = slots->count;
    Buffer folded = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&folded, sentence);
    Str words = str_trim(buffer_str(&folded));
    uint64_t previous = 0;
    for (Str word; str_split(&words, ' ', &word);) {
        const uint64_t key = str_hash(word);
        add_slot(slots, key);
        add_slot(slots, key_join(previous + 1, key));
        previous = key;
    }
    buffer_free(&folded);
    const Str trimmed = str_trim(sentence);
    const bool asks = str_ends(trimmed, STR("?")) || str_ends(trimmed, STR("？"));
    const bool exclaims = str_ends(trimmed, STR("!")) || str_ends(trimmed, STR("！"));
    add_slot(slots, 1U + asks + 2U * exclaims);
    return 1 / sqrtf((float)(slots->count - before));
}

void trained_wordings(const Trained *trained, Str sentence, float logits[WORDING_COUNT]) {
    WordingSlots slots = {0};
    const float each = wording_slots(sentence, &slots);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++) {
        const float *weights = trained->wordings[wording];
        float sum = 0;
        for (size_t i = 0; i < slots.count; i++)
            sum += weights[slots.items[i]];
        logits[wording] = each * sum + weights[WORDING_SLOTS];
    }
    free(slots.items);
}
