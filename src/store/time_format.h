// The log's times, as people read and write them.
#pragma once

#include <stdint.h>

#include "base/error.h"

#define MINUTE_MS INT64_C(60000)
#define HOUR_MS (60 * MINUTE_MS)
#define DAY_MS (24 * HOUR_MS)

typedef struct {
    char text[40];
} TimeText;

// Such as 2026-03-01T14:05:09.120Z.
TimeText time_format_utc(int64_t time);
// In the local zone, such as 2026-03-01 15:05.
TimeText time_format_local(int64_t time);
// For a narrow column: 15:05 on the day of `now`, else Mar 01, or in another year 2025.
TimeText time_format_brief(int64_t time, int64_t now);
// Such as 840 ms, 2.5 s, 12 min, 3.2 h or 4 days.
TimeText time_format_span(int64_t length);

// Reads a span before `now` (90s, 30m, 2h, 7d, 4w), "today", "yesterday", or a date with or without
// a time (2026-03-01, 2026-03-01T14:05:09Z), which is local unless it names a zone.
bool time_parse(const char *text, int64_t now, int64_t *time, Error *error);
