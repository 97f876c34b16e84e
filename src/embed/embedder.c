#include "embed/embedder.h"

#include "llm/embeddings.h"
#include "llm/models.h"

// Time for a server to load the model.
enum { EMBEDDING_TIMEOUT_MS = 60 * 1000 };

struct Embedder {
    Loop *loop;
    LlmClient *client;
    char *model;
};

struct EmbedJob {
    Embedder *embedder;
    Strings texts;
    Embedded *done;
    void *context;
    LlmRequest *request;
    Timer timeout;
};

Embedder *embedder_new(Loop *loop, LlmClient *client, const char *model) {
    Embedder *embedder = xcalloc(1, sizeof *embedder);
    *embedder = (Embedder){loop, client, xstrdup(model)};
    return embedder;
}

void embedder_free(Embedder *embedder) {
    if (embedder)
        free(embedder->model);
    free(embedder);
}

void embed_cancel(EmbedJob *job) {
    if (!job)
        return;
    if (job->request)
        llm_cancel(job->request);
    loop_stop_timer(job->embedder->loop, &job->timeout);
    strings_free(&job->texts);
    free(job);
}

static void finish(EmbedJob *job, const Vectors *vectors) {
    const EmbedJob ended = *job;
    embed_cancel(job);
    ended.done(ended.context, vectors);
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

EmbedJob *embed_start(Embedder *embedder, const Strings *texts, Embedded *done, void *context) {
    EmbedJob *job = xcalloc(1, sizeof *job);
    *job = (EmbedJob){.embedder = embedder, .done = done, .context = context};
    for (size_t i = 0; i < texts->count; i++)
        strings_add(&job->texts, str(texts->items[i]));
    if (embedder->model)
        request_vectors(job);
    else
        job->request = models_list(embedder->client, take_models, job);
    loop_start_timer(embedder->loop, &job->timeout, EMBEDDING_TIMEOUT_MS, time_out, job);
    return job;
}
