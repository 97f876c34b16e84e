#include "local/model_job.h"

#include "local/gguf.h"

struct ModelJob {
    LlmClient *client;
    ProgressSink sink;
    ManageVerb verb;
    char *name;
    size_t context;
    Strings in_the_way; // to be unloaded first
    bool is_last_step;
    LlmRequest *request;
    GgufDownload *download;
    Loop *loop;
    Timer nothing_to_do;
};

bool model_job_uses_hub(const Models *models) {
    return !models || !manage_is_supported(models->server, MANAGE_GET);
}

void model_job_cancel(ModelJob *job) {
    if (!job)
        return;
    llm_cancel(job->request);
    gguf_cancel(job->download);
    loop_stop_timer(job->loop, &job->nothing_to_do);
    strings_free(&job->in_the_way);
    free(job->name);
    free(job);
}

static void pass_progress(void *context, const Progress *progress) {
    const ModelJob *job = context;
    job->sink.progress(job->sink.context, progress);
}

static void take_step(ModelJob *job);

static void step_ended(void *context, const char *error) {
    ModelJob *job = context;
    job->request = NULL;
    job->download = NULL;
    if (!error && !job->is_last_step) {
        take_step(job);
        return;
    }
    const ProgressSink sink = job->sink;
    model_job_cancel(job);
    sink.ended(sink.context, error);
}

static void take_step(ModelJob *job) {
    const ProgressSink sink = {pass_progress, step_ended, job};
    job->is_last_step = job->in_the_way.count == 0;
    char *other = job->is_last_step ? NULL : job->in_the_way.items[--job->in_the_way.count];
    job->request = other ? manage_start(job->client, MANAGE_UNLOAD, other, 0, sink)
                         : manage_start(job->client, job->verb, job->name, job->context, sink);
    free(other);
}

static void end_at_once(void *context) {
    step_ended(context, NULL);
}

// LM Studio evicts nothing for a load, and would make a second instance of a loaded model.
static void make_room(ModelJob *job, const ModelJobSetup *setup, const Model *wanted) {
    const bool stands_beside =
        setup->keeps_others || wanted->is_embedding || str_is(str(setup->judge), wanted->name);
    for (size_t i = 0; i < setup->models->all.count; i++) {
        const Model *model = &setup->models->all.items[i];
        const bool stays =
            stands_beside || model->is_embedding || str_is(str(setup->judge), model->name);
        if (model->loaded == CLAIM_YES && (model == wanted || !stays))
            strings_add(&job->in_the_way, str(model->name));
    }
}

static bool is_so_already(const ModelJobSetup *setup, const Model *model) {
    if (setup->verb == MANAGE_UNLOAD)
        return model->loaded == CLAIM_NO;
    return model->loaded == CLAIM_YES && (!setup->context || setup->context == model->context);
}

static bool check(const ModelJobSetup *setup, Error *error) {
    if (setup->verb == MANAGE_GET)
        return !model_job_uses_hub(setup->models) || gguf_check_name(setup->name, error);
    if (!setup->models)
        return FAIL(error, "a local model is loaded for as long as a command runs with --local");
    if (!manage_is_supported(setup->models->server, setup->verb))
        return FAIL(error, "this server loads and unloads its models by itself");
    if (setup->context && setup->verb == MANAGE_LOAD && setup->models->server != SERVER_LM_STUDIO)
        return FAIL(error, "only LM Studio takes --context; this server's own settings decide it");
    return models_find(setup->models, setup->name) ||
           FAIL(error,
                "the server has no model called \"%s\"; `chaperone models` lists them, and "
                "`chaperone models get NAME` downloads one",
                setup->name);
}

ModelJob *model_job_start(const ModelJobSetup *setup, ProgressSink sink, Error *error) {
    if (!check(setup, error))
        return NULL;
    const Model *model = setup->verb == MANAGE_GET ? NULL : models_find(setup->models, setup->name);
    ModelJob *job = xcalloc(1, sizeof *job);
    *job = (ModelJob){.client = setup->client,
                      .sink = sink,
                      .verb = setup->verb,
                      .name = xstrdup(model ? model->name : setup->name),
                      .context = setup->context,
                      .is_last_step = true,
                      .loop = http_loop(setup->http)};
    if (model && is_so_already(setup, model)) {
        loop_start_timer(job->loop, &job->nothing_to_do, 0, end_at_once, job);
    } else if (!model && model_job_uses_hub(setup->models)) {
        job->download =
            gguf_download(setup->http, job->name, (ProgressSink){pass_progress, step_ended, job});
    } else {
        if (model && setup->verb == MANAGE_LOAD && setup->models->server == SERVER_LM_STUDIO)
            make_room(job, setup, model);
        take_step(job);
    }
    return job;
}

void model_job_add_downloads(Models *models) {
    Strings paths = {0};
    gguf_list(&paths);
    for (size_t i = 0; i < paths.count; i++) {
        char *name = gguf_name(paths.items[i]);
        if (models_find(models, name))
            free(name);
        else
            LIST_PUSH(models->all, (Model){.name = name, .loaded = CLAIM_NO});
    }
    strings_free(&paths);
}
