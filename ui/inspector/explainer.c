#include "ui/inspector/explainer.h"

#include "os/worker.h"

struct ExplainJob {
    Explainer *explainer;
    Explained *done;
    void *context;
    Worker *worker;
    atomic_bool stop;
    // The worker's:
    Inquiry *inquiry;
    Explanation explanation;
};

static void explain(void *context) {
    ExplainJob *job = context;
    job->explanation = explain_verdict(job->inquiry, job->explainer->settings, &job->stop);
    inquiry_free(job->inquiry);
}

static void on_explained(void *context) {
    ExplainJob *job = context;
    Explainer *explainer = job->explainer;
    size_t at = 0;
    while (explainer->jobs.items[at] != job)
        at++;
    explainer->jobs.items[at] = explainer->jobs.items[--explainer->jobs.count];
    if (job->stop)
        explanation_free(&job->explanation);
    else
        job->done(job->context, job->explanation);
    free(job);
}

ExplainJob *explainer_start(Explainer *explainer, RowId verdict, Explained *done, void *context) {
    Inquiry *inquiry = inquiry_new(explainer->store, verdict, NULL);
    if (!inquiry)
        return NULL;
    ExplainJob *job = xcalloc(1, sizeof *job);
    *job = (ExplainJob){explainer, done, context, .inquiry = inquiry};
    LIST_PUSH(explainer->jobs, job);
    job->worker = worker_start(explainer->loop, explain, on_explained, job);
    return job;
}

void explain_job_cancel(ExplainJob *job) {
    if (job)
        job->stop = true;
}

void explainer_free(Explainer *explainer) {
    for (size_t i = 0; i < explainer->jobs.count; i++) {
        ExplainJob *job = explainer->jobs.items[i];
        worker_join(job->worker);
        explanation_free(&job->explanation);
        free(job);
    }
    free(explainer->jobs.items);
}
