#include "guard/leak_runs.h"

#include "guard/leak_disguise.h"

// All disguises together are up to nine times as long as the prompt, and a run gets eight bits.
enum { BITS_PER_PROMPT_BYTE = 9 * 8, MIN_WORDS_LOG = 8 };

static void add_runs(Runs *runs, Str symbols) {
    Trail trail = {0};
    for (size_t i = 0; i < symbols.length; i++) {
        trail_add(&trail, (uint8_t)symbols.data[i]);
        for (RunSize size = 0; size < RUN_SIZES && run_length(size) <= trail.count; size++) {
            const RunPlace place = runs_place(runs, &trail, size);
            *place.word |= place.bits;
        }
    }
}

Runs *runs_new(Str prompt) {
    Runs *runs = xcalloc(1, sizeof *runs);
    unsigned words_log = MIN_WORDS_LOG;
    while ((size_t)64 << words_log < prompt.length * BITS_PER_PROMPT_BYTE)
        words_log++;
    runs->shift = 64 - words_log;
    for (RunSize size = 0; size < RUN_SIZES; size++)
        runs->filters[size] = xcalloc((size_t)1 << words_log, sizeof(uint64_t));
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
