// How much of each file the model has seen, so that an excerpt or an old copy never replaces a
// file.
#pragma once

#include "base/str.h"
#include "tools/status.h"

typedef struct {
    char *path;
    uint64_t hash;     // of the bytes that were read; 0 if not known
    size_t lines_seen; // from the first, with no gap
    bool is_whole;
} Reading;

// Starts zeroed.
typedef LIST(Reading) Readings;

void readings_free(Readings *readings);
// NULL if the model has not read the file.
Reading *readings_find(const Readings *readings, const char *path);
// Notes that lines `first` to `last` of `total` were shown.
void readings_add(Readings *readings, const char *path, uint64_t hash, size_t first, size_t last,
                  size_t total);
// Notes that the model has only a part of the file, whatever it was shown before.
void readings_add_part(Readings *readings, const char *path);
// Whether the model may replace all of the file, which now holds `bytes`.
ActionStatus readings_check(const Readings *readings, const char *path, Str bytes, Error *error);
