// How a long job, such as a download, reports to whoever started it.
#pragma once

#include "base/str.h"

typedef struct {
    const char *step;     // such as "Downloading a.gguf"; untrusted
    uint64_t done, total; // in bytes; `total` is 0 if the step has no size
} Progress;

// No callback comes from inside the call that starts the job. Pointers are valid only during one.
typedef struct {
    // It may not cancel the job.
    void (*progress)(void *context, const Progress *progress);
    // The job has freed itself. `error` is NULL if it worked.
    void (*ended)(void *context, const char *error);
    void *context;
} ProgressSink;

// Such as "42% of 2.5 GB", or "" if the step has no size. The caller frees it.
char *progress_amount(const Progress *progress);
