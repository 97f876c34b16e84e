// Shows a long job's progress on standard error, and waits for its end.
//
//   Meter meter = {0};
//   hub_download(http, &request, meter_sink(&meter));
//   ok = meter_wait(&meter, loop, &error);
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "os/loop.h"

typedef struct {
    bool has_ended;
    Error error;
} Meter;

ProgressSink meter_sink(Meter *meter);
// Whether the job worked. The meter can then be used again.
bool meter_wait(Meter *meter, Loop *loop, Error *error);

// For progress that has no end of its own to wait for. The context is not used.
void meter_show(void *context, const Progress *progress);
// For a short line of our own, and only on a terminal. A message may be written over it.
void meter_draw(const char *line);
void meter_clear(void);
