#pragma once

#include "cli/bench/summary.h"

// An SVG file: a group of bars for each row, with their intervals.
void bench_chart_add(Buffer *out, const BenchSummaries *summaries);
