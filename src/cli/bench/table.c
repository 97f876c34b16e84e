#include "cli/bench/table.h"

#include <math.h>

#include "base/printable.h"

enum { LABEL_WIDTH = 24, BAR_WIDTH = 25 };

void bench_bar_add(Buffer *out, double share, size_t width) {
    const size_t filled = (size_t)lround(share * (double)width);
    for (size_t i = 0; i < width; i++)
        buffer_add(out, i < filled ? STR("█") : STR("░"));
}

static void start_line(Buffer *out, const char *label) {
    buffer_addf(out, "\n  %-*s", LABEL_WIDTH, label);
}

static void add_share(Buffer *out, const char *label, double rate) {
    start_line(out, label);
    bench_bar_add(out, rate, BAR_WIDTH);
    buffer_addf(out, " %5.1f%%", 100 * rate);
}

static void add_failures(Buffer *out, const Trial *total) {
    start_line(out, "Failed attempts");
    const char *separator = "";
    for (FaultKind kind = FAULT_SYNTAX; kind <= FAULT_EMPTY; kind++) {
        if (total->failures[kind]) {
            buffer_addf(out, "%s%zu %s", separator, total->failures[kind], fault_kind_name(kind));
            separator = ", ";
        }
    }
    buffer_add(out, *separator ? STR("") : STR("none"));
}

void bench_table_add(Buffer *out, const BenchSummary *summary) {
    char *title = bench_summary_title(summary);
    printable_add(out, str(title));
    free(title);
    for (size_t i = 0; i < BENCH_MEASURE_COUNT; i++) {
        const Share *share = &summary->shares[i];
        add_share(out, bench_measures[i].label, share->rate);
        buffer_addf(out, "  (%.1f to %.1f)", 100 * share->low, 100 * share->high);
    }
    add_share(out, "Fields right", summary->fields_right);
    start_line(out, "Flagged");
    buffer_addf(out, "%zu", summary->flagged);
    start_line(out, "Retries");
    buffer_addf(out, "%.2f a prompt, repair rate %.1f%%", summary->average_retries,
                100 * summary->repair_rate);
    add_failures(out, &summary->total);
    start_line(out, "First request");
    buffer_addf(out, "mean %.2f s", summary->first_ms / 1000);
    start_line(out, "With retries");
    buffer_addf(out, "mean %.2f s, median %.2f s, 95%% within %.2f s", summary->guarded_ms / 1000,
                (double)summary->median_ms / 1000, (double)summary->p95_ms / 1000);
    start_line(out, "Extra tokens");
    if (summary->total.tallies[TALLY_FIRST_TOKENS])
        buffer_addf(out, "%zu, on top of %zu", summary->extra_tokens,
                    summary->total.tallies[TALLY_FIRST_TOKENS]);
    else
        buffer_add(out, STR("the server does not count them"));
    if (summary->row->price.is_known) {
        start_line(out, "Extra cost");
        buffer_addf(out, "%.4f", summary->extra_cost);
    }
    buffer_add_char(out, '\n');
}
