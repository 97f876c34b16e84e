#include "cli/bench/summary.h"

#include <math.h>

#include "base/text.h"

const BenchMeasure bench_measures[BENCH_MEASURE_COUNT] = {
    {TALLY_VALID_BEFORE, "valid_before", "Valid before the guard"},
    {TALLY_VALID_CLEANED, "valid_after_cleanup", "Valid after clean-up"},
    {TALLY_VALID_AFTER, "valid_after_repair", "Valid after repair"},
    {TALLY_ALL_RIGHT, "all_fields_right", "Every field right"},
};

static double ratio(size_t part, size_t whole) {
    return whole ? (double)part / (double)whole : 0;
}

Share share_of(size_t count, size_t total) {
    const double z = 1.959964;
    const double n = (double)total;
    const double rate = ratio(count, total);
    const double centre = (rate + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (Share){count, rate, count ? centre - reach : 0, count < total ? centre + reach : 1};
}

static int compare_sizes(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static size_t percentile(const size_t *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

static void add_trial(Trial *total, const Trial *trial) {
    for (size_t i = 0; i < TALLY_COUNT; i++)
        total->tallies[i] += trial->tallies[i];
    for (size_t i = 0; i < FAULT_KIND_COUNT; i++)
        total->failures[i] += trial->failures[i];
}

static void derive(BenchSummary *summary, size_t *latencies) {
    const size_t *sum = summary->total.tallies;
    const size_t prompts = summary->prompts;
    const Price *price = &summary->row->price;
    for (size_t i = 0; i < BENCH_MEASURE_COUNT; i++)
        summary->shares[i] = share_of(sum[bench_measures[i].tally], prompts);
    summary->flagged = prompts - sum[TALLY_VALID_AFTER];
    summary->fields_right = ratio(sum[TALLY_RIGHT_FIELDS], sum[TALLY_FIELDS]);
    summary->average_retries = ratio(sum[TALLY_RETRIES], prompts);
    summary->repair_rate = ratio(sum[TALLY_VALID_AFTER] - sum[TALLY_VALID_CLEANED],
                                 prompts - sum[TALLY_VALID_CLEANED]);
    summary->first_ms = ratio(sum[TALLY_FIRST_MS], prompts);
    summary->guarded_ms = ratio(sum[TALLY_FIRST_MS] + sum[TALLY_RETRY_MS], prompts);
    qsort(latencies, prompts, sizeof *latencies, compare_sizes);
    summary->median_ms = percentile(latencies, prompts, 50);
    summary->p95_ms = percentile(latencies, prompts, 95);
    summary->extra_tokens = sum[TALLY_RETRY_PROMPT_TOKENS] + sum[TALLY_RETRY_COMPLETION_TOKENS];
    summary->extra_cost = (price->input * (double)sum[TALLY_RETRY_PROMPT_TOKENS] +
                           price->output * (double)sum[TALLY_RETRY_COMPLETION_TOKENS]) /
                          1e6;
}

BenchSummaries bench_summarise(const Trials *trials) {
    BenchSummaries summaries = {0};
    size_t *latencies = xcalloc(trials->prompts->all.count, sizeof *latencies);
    for (size_t i = 0; i < trials->rows.count; i++) {
        BenchSummary summary = {.row = trials->rows.items[i]};
        for (size_t j = 0; j < trials->prompts->all.count; j++) {
            const Trial *trial = &summary.row->trials[j];
            if (!trial->is_done)
                continue;
            add_trial(&summary.total, trial);
            latencies[summary.prompts++] =
                trial->tallies[TALLY_FIRST_MS] + trial->tallies[TALLY_RETRY_MS];
        }
        if (summary.prompts) {
            derive(&summary, latencies);
            LIST_PUSH(summaries, summary);
        }
    }
    free(latencies);
    return summaries;
}

static void add_rounded(cJSON *object, const char *key, double number) {
    cJSON_AddNumberToObject(object, key, round(number * 1e6) / 1e6);
}

static void add_count(cJSON *object, const char *key, size_t count) {
    cJSON_AddNumberToObject(object, key, (double)count);
}

cJSON *bench_summary_json(const BenchSummary *summary) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "model", summary->row->model);
    cJSON_AddBoolToObject(object, "response_format", summary->row->native);
    add_count(object, "prompts", summary->prompts);
    for (size_t i = 0; i < BENCH_MEASURE_COUNT; i++) {
        cJSON *share = cJSON_AddObjectToObject(object, bench_measures[i].key);
        add_count(share, "count", summary->shares[i].count);
        add_rounded(share, "rate", summary->shares[i].rate);
        add_rounded(share, "low", summary->shares[i].low);
        add_rounded(share, "high", summary->shares[i].high);
    }
    add_rounded(object, "fields_right", summary->fields_right);
    add_rounded(object, "average_retries", summary->average_retries);
    add_rounded(object, "repair_rate", summary->repair_rate);
    add_count(object, "flagged", summary->flagged);
    cJSON *failures = cJSON_AddObjectToObject(object, "failures");
    for (FaultKind kind = FAULT_SYNTAX; kind <= FAULT_EMPTY; kind++)
        add_count(failures, fault_kind_name(kind), summary->total.failures[kind]);
    cJSON *latency = cJSON_AddObjectToObject(object, "latency_ms");
    add_rounded(latency, "first_request_mean", summary->first_ms);
    add_rounded(latency, "mean", summary->guarded_ms);
    add_count(latency, "median", summary->median_ms);
    add_count(latency, "p95", summary->p95_ms);
    add_count(object, "first_request_tokens", summary->total.tallies[TALLY_FIRST_TOKENS]);
    add_count(object, "extra_tokens", summary->extra_tokens);
    if (summary->row->price.is_known)
        add_rounded(object, "extra_cost", summary->extra_cost);
    else
        cJSON_AddNullToObject(object, "extra_cost");
    return object;
}

char *bench_summary_title(const BenchSummary *summary) {
    char *model = text_excerpt(str(summary->row->model), 48);
    char *title =
        xformat("%s%s, %zu prompt%s", model, summary->row->native ? " with response_format" : "",
                summary->prompts, summary->prompts == 1 ? "" : "s");
    free(model);
    return title;
}
