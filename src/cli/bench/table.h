// The benchmark in a terminal.
#pragma once

#include "cli/bench/summary.h"

void bench_table_add(Buffer *out, const BenchSummary *summary);
// `width` columns, filled to `share` out of 1.
void bench_bar_add(Buffer *out, double share, size_t width);
