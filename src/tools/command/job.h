// A program whose output people watch and the model reads: it comes as whole lines of UTF-8, with
// no colour codes.
#pragma once

#include "os/child.h"

#define JOB_OUTPUT_LIMIT (16 * MIB)

typedef struct Job Job;

// Valid until the job is freed.
typedef struct {
    bool succeeded;
    const char *words; // such as "ended with status 2"
    Str output;
} JobEnd;

typedef struct {
    void (*output)(void *context, Str text); // must not free the job
    void (*ended)(void *context, const JobEnd *end);
    void *context;
} JobSink;

// Standard error joins the output of a program. A task uses it to say how it ended.
Job *job_start(Loop *loop, ChildSetup setup, JobSink sink, Error *error);
// After its end was told, waits until its processes are gone. Safe on a worker.
void job_wait(Job *job);
// Ends it and its children if need be, with no callback. NULL is ignored.
void job_free(Job *job);

// Appends the bytes as the job's output would have them.
void job_clean_output(Str bytes, Buffer *out);
