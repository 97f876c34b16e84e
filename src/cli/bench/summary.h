// The statistics of one row of the benchmark.
#pragma once

#include "cli/bench/trials.h"

// Out of 1, with its 95% Wilson interval.
typedef struct {
    size_t count;
    double rate, low, high;
} Share;

// The shares of prompts that every report shows, in order.
typedef struct {
    Tally tally;
    const char *key, *label;
} BenchMeasure;

enum { BENCH_MEASURE_COUNT = 4 };
extern const BenchMeasure bench_measures[BENCH_MEASURE_COUNT];

typedef struct {
    const BenchRow *row;
    size_t prompts; // that are done; never 0
    Share shares[BENCH_MEASURE_COUNT];
    Trial total;
    size_t flagged;
    double fields_right, average_retries;
    double repair_rate; // of the prompts that clean-up left invalid, the share that repair saved
    double first_ms, guarded_ms; // means
    size_t median_ms, p95_ms;    // with the guard
    size_t extra_tokens;
    double extra_cost; // if the row's price is known
} BenchSummary;

typedef LIST(BenchSummary) BenchSummaries;

Share share_of(size_t count, size_t total);
// Of the rows with a finished prompt. The caller frees the items.
BenchSummaries bench_summarise(const Trials *trials);
// What results.json lists for the row. The caller deletes it.
cJSON *bench_summary_json(const BenchSummary *summary);
// The model, how it was asked, and on how many prompts. The caller frees it.
char *bench_summary_title(const BenchSummary *summary);
