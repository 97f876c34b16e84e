// Every run of 4, 8, 16 and 40 symbols in the prompt, in every disguise, as one Bloom filter
// for each length. A run that is absent is certainly no part of the prompt, so the text before it
// can be shown. The filters take some 50 bytes for a byte of prompt, and a look-up takes the same
// time whatever their size.
#pragma once

#include "guard/leak/match/keys.h"

enum { RUN_WINDOW = 8, RUN_PIECE = 16, RUN_SUSPECT = 40, RUN_PROOF = 120 };

typedef enum { RUNS_OF_4, RUNS_OF_8, RUNS_OF_16, RUNS_OF_40, RUN_SIZES } RunSize;

typedef struct {
    uint64_t *filters[RUN_SIZES];
    unsigned shifts[RUN_SIZES]; // from a scattered key to its word
} Runs;

// The latest symbols of a text. It starts zeroed.
enum { TRAIL_LENGTH = 64 };
typedef struct {
    size_t count;                   // of all symbols so far
    uint64_t windows[TRAIL_LENGTH]; // the last eight symbols, as they were after each
} Trail;

static inline uint64_t trail_window(const Trail *trail, size_t symbols_ago) {
    return trail->windows[(trail->count - symbols_ago) % TRAIL_LENGTH];
}

static inline void trail_add(Trail *trail, uint8_t symbol) {
    const uint64_t window = trail_window(trail, 0) << 8 | symbol;
    trail->windows[++trail->count % TRAIL_LENGTH] = window;
}

static inline size_t run_length(RunSize size) {
    return size == RUNS_OF_40 ? RUN_SUSPECT : (size_t)4 << size;
}

// Stands for the last run of that size.
static inline uint64_t trail_key(const Trail *trail, RunSize size) {
    uint64_t key = trail_window(trail, 0);
    if (size == RUNS_OF_4)
        return (uint32_t)key;
    for (size_t ago = RUN_WINDOW; ago < run_length(size); ago += RUN_WINDOW)
        key = key_join(key, trail_window(trail, ago));
    return key;
}

typedef struct {
    uint64_t *word;
    uint64_t bits;
} RunPlace;

static inline RunPlace runs_place(const Runs *runs, const Trail *trail, RunSize size) {
    const uint64_t key = trail_key(trail, size);
    const uint64_t hash = key_scatter(key ^ key >> 32);
    return (RunPlace){&runs->filters[size][hash >> runs->shifts[size]],
                      (uint64_t)1 << (hash >> 26 & 63) | (uint64_t)1 << (hash >> 32 & 63)};
}

// Whether the last run of that size may be in the prompt.
static inline bool runs_have(const Runs *runs, const Trail *trail, RunSize size) {
    const RunPlace place = runs_place(runs, trail, size);
    return (*place.word & place.bits) == place.bits;
}

Runs *runs_new(Str prompt);
void runs_free(Runs *runs);
