// Clocks and medians for the benchmarks.
#pragma once

#include <stdlib.h>
#include <time.h>

static inline double read_ms(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static inline double now_ms(void) {
    return read_ms(CLOCK_MONOTONIC);
}

// Of this process.
static inline double cpu_ms(void) {
    return read_ms(CLOCK_PROCESS_CPUTIME_ID);
}

static inline int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts the values.
static inline double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}
