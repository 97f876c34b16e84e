#include "cli/bench/chart.h"

#include "base/printable.h"
#include "base/text.h"

// In pixels.
enum {
    WIDTH = 760,
    MARGIN = 24,
    HEADER = 68,
    FOOTER = 28,
    BARS_LEFT = 190,
    BARS_WIDTH = 480,
    BAR_HEIGHT = 18,
    LINE = 26,
    GROUP = LINE * (BENCH_MEASURE_COUNT + 1) + 16,
};

static const char *const colours[BENCH_MEASURE_COUNT] = {"#a9b4c0", "#7fb2e0", "#3d85c6",
                                                         "#e69f45"};

static double x_of(double share) {
    return BARS_LEFT + BARS_WIDTH * share;
}

static void add_escaped(Buffer *out, const char *text) {
    Buffer shown = buffer_make(BUFFER_DERIVED);
    printable_add_revealed(&shown, str(text));
    for (size_t at = 0; at < shown.length;) {
        const int32_t c = text_next(buffer_str(&shown), &at);
        if (c == '<' || c == '>' || c == '&')
            buffer_addf(out, "&#%d;", c);
        else
            text_add(out, c == 0xFFFE || c == 0xFFFF ? 0xFFFD : c); // XML has no such characters
    }
    buffer_free(&shown);
}

static void add_bar(Buffer *out, int top, size_t measure, const Share *share) {
    const int baseline = top + 14;
    buffer_addf(out, "<text x='%d' y='%d'>%s</text>\n", MARGIN, baseline,
                bench_measures[measure].label);
    buffer_addf(out, "<rect x='%d' y='%d' width='%.1f' height='%d' fill='%s'/>\n", BARS_LEFT, top,
                BARS_WIDTH * share->rate, BAR_HEIGHT, colours[measure]);
    buffer_addf(out, "<path d='M%.1f %dv8m0 -4H%.1fm0 -4v8' fill='none' stroke='#1f2933'/>\n",
                x_of(share->low), top + BAR_HEIGHT / 2 - 4, x_of(share->high));
    buffer_addf(out, "<text x='%.1f' y='%d'>%.1f%%</text>\n", x_of(share->high) + 8, baseline,
                100 * share->rate);
}

static void add_group(Buffer *out, int top, const BenchSummary *summary) {
    char *title = bench_summary_title(summary);
    buffer_addf(out, "<text x='%d' y='%d' font-weight='bold'>", MARGIN, top + 16);
    add_escaped(out, title);
    buffer_add(out, STR("</text>\n"));
    free(title);
    for (int quarter = 0; quarter <= 4; quarter++)
        buffer_addf(out, "<path d='M%.1f %dv%d' stroke='#dde2e8'/>\n", x_of(quarter / 4.0),
                    top + LINE - 4, LINE * BENCH_MEASURE_COUNT);
    for (size_t i = 0; i < BENCH_MEASURE_COUNT; i++)
        add_bar(out, top + LINE * ((int)i + 1), i, &summary->shares[i]);
}

void bench_chart_add(Buffer *out, const BenchSummaries *summaries) {
    const int bottom = HEADER + GROUP * (int)summaries->count;
    buffer_addf(out,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                "viewBox='0 0 %d %d' font-family='sans-serif' font-size='13' fill='#1f2933'>\n"
                "<rect width='100%%' height='100%%' fill='white'/>\n"
                "<text x='%d' y='32' font-size='17' font-weight='bold'>"
                "Structured output before and after the format guard</text>\n"
                "<text x='%d' y='52' fill='#616e7c'>Share of prompts, with 95%% intervals</text>\n",
                WIDTH, bottom + FOOTER, WIDTH, bottom + FOOTER, MARGIN, MARGIN);
    for (size_t i = 0; i < summaries->count; i++)
        add_group(out, HEADER + GROUP * (int)i, &summaries->items[i]);
    for (int quarter = 0; quarter <= 4; quarter++)
        buffer_addf(out, "<text x='%.1f' y='%d' text-anchor='middle' fill='#616e7c'>%d%%</text>\n",
                    x_of(quarter / 4.0), bottom, 25 * quarter);
    buffer_add(out, STR("</svg>\n"));
}
