#include "embed/embedder.h"

#include <stdatomic.h>

#include "api/guard_model.h"
#include "llm/embeddings.h"
#include "llm/models.h"
#include "os/worker.h"

// Time for a server to load the model.
enum { EMBEDDING_TIMEOUT_MS = 60 * 1000 };
enum { LOCAL_THREADS = 4 };

typedef LIST(EmbedJob *) EmbedJobs;

struct Embedder {
    Loop *loop;
    // A server's model, or else the local one.
    LlmClient *client;
    char *model;
    GuardModel *local;
    EmbedJobs waiting, running; // for the local one; a cancelled job runs until its next text
    Error fault;
};

struct EmbedJob {
    Embedder *embedder;
    Strings texts;
    Embedded *done;
    void *context;
    LlmRequest *request;
    Timer timeout;
    Worker *worker;
    atomic_bool stop;
    // The worker's results.
    Vectors vectors;
    Error fault;
};

Embedder *embedder_new(Loop *loop, LlmClient *client, const char *model) {
    Embedder *embedder = xcalloc(1, sizeof *embedder);
    *embedder = (Embedder){.loop = loop, .client = client, .model = xstrdup(model)};
    return embedder;
}

Embedder *embedder_new_local(Loop *loop) {
    GuardModel *local = guard_model_find();
    if (!local)
        return NULL;
    Embedder *embedder = embedder_new(loop, NULL, NULL);
    embedder->local = local;
    return embedder;
}

const char *embedder_fault(const Embedder *embedder) {
    return embedder->fault.message;
}

static void free_job(EmbedJob *job) {
    free(job->vectors.values);
    error_clear(&job->fault);
    strings_free(&job->texts);
    free(job);
}

void embedder_free(Embedder *embedder) {
    if (!embedder)
        return;
    for (size_t i = 0; i < embedder->running.count; i++) {
        worker_join(embedder->running.items[i]->worker);
        free_job(embedder->running.items[i]);
    }
    free(embedder->running.items);
    free(embedder->waiting.items);
    guard_model_free(embedder->local);
    error_clear(&embedder->fault);
    free(embedder->model);
    free(embedder);
}

static void remove_job(EmbedJobs *jobs, const EmbedJob *job) {
    size_t kept = 0;
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->items[i] != job)
            jobs->items[kept++] = jobs->items[i];
    jobs->count = kept;
}

void embed_cancel(EmbedJob *job) {
    if (!job)
        return;
    job->stop = true;
    if (job->worker)
        return;
    if (job->request)
        llm_cancel(job->request);
    loop_stop_timer(job->embedder->loop, &job->timeout);
    remove_job(&job->embedder->waiting, job);
    free_job(job);
}

static void finish(EmbedJob *job, const Vectors *vectors) {
    Embedded *done = job->done;
    void *context = job->context;
    embed_cancel(job);
    done(context, vectors);
}

static void time_out(void *context) {
    finish(context, NULL);
}

// An error may quote the text that was sent, so it goes no further.
static void take_vectors(void *context, const cJSON *answer, const char *error) {
    EmbedJob *job = context;
    job->request = NULL;
    Vectors vectors = {0};
    finish(job, !error && embeddings_read(answer, job->texts.count, &vectors) ? &vectors : NULL);
    free(vectors.values);
}

static void request_vectors(EmbedJob *job) {
    job->request = embeddings_request(job->embedder->client, job->embedder->model, &job->texts,
                                      take_vectors, job);
}

static void take_models(void *context, Models models, const char *error) {
    EmbedJob *job = context;
    Embedder *embedder = job->embedder;
    job->request = NULL;
    for (size_t i = 0; !error && i < models.all.count && !embedder->model; i++)
        if (models.all.items[i].is_embedding || models.all.count == 1)
            embedder->model = xstrdup(models.all.items[i].name);
    models_free(&models);
    if (embedder->model)
        request_vectors(job);
    else
        finish(job, NULL);
}

static void embed_locally(void *context) {
    EmbedJob *job = context;
    GuardModel *model = job->embedder->local;
    if (!guard_model_load(model, &job->fault))
        return;
    job->vectors = guard_model_vectors(job->texts.count);
    for (size_t i = 0; i < job->texts.count && !job->stop; i++)
        guard_model_embed_row(model, str(job->texts.items[i]), &job->vectors, i);
}

static void start_waiting(Embedder *embedder);

static void take_local_vectors(void *context) {
    EmbedJob *job = context;
    Embedder *embedder = job->embedder;
    job->worker = NULL;
    remove_job(&embedder->running, job);
    start_waiting(embedder);
    if (job->stop) {
        free_job(job);
        return;
    }
    const Vectors vectors = job->vectors;
    job->vectors.values = NULL;
    if (job->fault.message)
        error_set(&embedder->fault, "%s", job->fault.message);
    finish(job, vectors.values ? &vectors : NULL);
    free(vectors.values);
}

static void start_waiting(Embedder *embedder) {
    while (embedder->waiting.count && embedder->running.count < LOCAL_THREADS) {
        EmbedJob *job = embedder->waiting.items[0];
        remove_job(&embedder->waiting, job);
        LIST_PUSH(embedder->running, job);
        job->worker = worker_start(embedder->loop, embed_locally, take_local_vectors, job);
    }
}

EmbedJob *embed_start(Embedder *embedder, const Strings *texts, Embedded *done, void *context) {
    EmbedJob *job = xcalloc(1, sizeof *job);
    *job = (EmbedJob){.embedder = embedder, .done = done, .context = context};
    for (size_t i = 0; i < texts->count; i++)
        strings_add(&job->texts, str(texts->items[i]));
    if (embedder->local) {
        LIST_PUSH(embedder->waiting, job);
        start_waiting(embedder);
        return job;
    }
    if (embedder->model)
        request_vectors(job);
    else
        job->request = models_list(embedder->client, take_models, job);
    loop_start_timer(embedder->loop, &job->timeout, EMBEDDING_TIMEOUT_MS, time_out, job);
    return job;
}
