// Explains verdicts on threads, as running a guard again can take seconds.
#pragma once

#include "explain/explain.h"
#include "os/loop.h"

typedef struct ExplainJob ExplainJob;

// Starts zeroed, but for the first three, which must outlive it.
typedef struct {
    Loop *loop;
    Store *store;
    const Settings *settings;
    LIST(ExplainJob *) jobs; // cancelled ones too, until their threads end
} Explainer;

// The callee frees the explanation. The job is freed just after.
typedef void Explained(void *context, Explanation explanation);

// NULL if the verdict cannot be read.
ExplainJob *explainer_start(Explainer *explainer, RowId verdict, Explained *done, void *context);
// It does not wait, and no callback follows. NULL is ignored.
void explain_job_cancel(ExplainJob *job);
// Its jobs must have ended or been cancelled. It waits for their threads.
void explainer_free(Explainer *explainer);
