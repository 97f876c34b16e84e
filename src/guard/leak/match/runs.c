#include "guard/leak/match/runs.h"

#include "guard/leak/match/disguise.h"

// All disguises together are some 23 times as long as the prompt. The filters of short runs are
// looked up all the time and only decide how much is held back, so they are kept small enough for
// the cache.
static const size_t BITS_PER_PROMPT_BYTE[RUN_SIZES] = {8, 32, 128, 128};
enum { MIN_WORDS_LOG = 10 };

static inline void add_run(Runs *runs, const Trail *trail, RunSize size) {
    if (trail->count < run_length(size))
        return;
    const RunPlace place = runs_place(runs, trail, size);
    *place.word |= place.bits;
}

// Each size is named, so that the compiler can fold it in: a loop takes three times as long.
static void add_runs(Runs *runs, Str symbols) {
    Trail trail = {0};
    for (size_t i = 0; i < symbols.length; i++) {
        trail_add(&trail, (uint8_t)symbols.data[i]);
        add_run(runs, &trail, RUNS_OF_4);
        add_run(runs, &trail, RUNS_OF_8);
        add_run(runs, &trail, RUNS_OF_16);
        add_run(runs, &trail, RUNS_OF_40);
    }
}

Runs *runs_new(Str prompt) {
    Runs *runs = xcalloc(1, sizeof *runs);
    for (RunSize size = 0; size < RUN_SIZES; size++) {
        unsigned words_log = MIN_WORDS_LOG;
        while ((size_t)64 << words_log < prompt.length * BITS_PER_PROMPT_BYTE[size])
            words_log++;
        runs->shifts[size] = 64 - words_log;
        runs->filters[size] = xcalloc((size_t)1 << words_log, sizeof(uint64_t));
    }
    Buffer form = buffer_make(BUFFER_DERIVED);
    for (Disguise disguise = 0; disguise < DISGUISE_COUNT; disguise++) {
        disguise_fold(&form, prompt, disguise);
        add_runs(runs, buffer_str(&form));
    }
    buffer_free(&form);
    return runs;
}

void runs_free(Runs *runs) {
    if (!runs)
        return;
    for (RunSize size = 0; size < RUN_SIZES; size++)
        free(runs->filters[size]);
    free(runs);
}
