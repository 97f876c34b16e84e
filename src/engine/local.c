// With --local, the engine runs its own server, and starts another for each change of model.
#include "engine/engine_private.h"
#include "local/gguf.h"

static void on_progress(void *context, const Progress *progress) {
    const Engine *engine = context;
    if (engine->progress)
        engine->progress(engine->sink.context, progress);
}

void engine_on_progress(Engine *engine, void (*progress)(void *context, const Progress *progress)) {
    engine->progress = progress;
}

static void talk_to_it(Engine *engine) {
    llm_client_move(engine->client, local_url(engine->local), local_token(engine->local), NULL);
    free(engine->wanted);
    engine->wanted = xstrdup(local_model(engine->local));
}

static void on_changed(void *context) {
    Engine *engine = context;
    if (local_state(engine->local) == LOCAL_READY) {
        talk_to_it(engine);
        engine_list_models(engine);
        return;
    }
    // Its port is now free for anyone.
    llm_client_move(engine->client, ENGINE_NO_URL, NULL, NULL);
    engine_lose_server(engine, local_error(engine->local));
}

bool engine_local_is_ready(Engine *engine) {
    if (!engine->local)
        engine->local = local_start(engine->loop, engine->wanted, engine->settings->context,
                                    (LocalSink){on_progress, on_changed, engine});
    else if (local_state(engine->local) == LOCAL_FAILED)
        loop_start_timer(engine->loop, &engine->local_timer, 0, on_changed, engine);
    return local_state(engine->local) == LOCAL_READY;
}

bool engine_local_switch(Engine *engine, const char *name, Error *error) {
    char *path = gguf_find(name);
    const bool exists = path || gguf_check_name(name, error);
    free(path);
    if (!exists)
        return false;
    char *wanted = xstrdup(name);
    free(engine->wanted);
    engine->wanted = wanted;
    engine_local_stop(engine);
    llm_cancel(engine->listing);
    engine->listing = NULL;
    llm_client_move(engine->client, ENGINE_NO_URL, NULL, NULL);
    engine->model = NULL;
    engine->connection = CONNECTION_PENDING;
    return true;
}

void engine_local_stop(Engine *engine) {
    loop_stop_timer(engine->loop, &engine->local_timer);
    local_stop(engine->local);
    engine->local = NULL;
}

void engine_inherit(Engine *engine, Engine *old) {
    if (!engine->is_local || !old->local || local_state(old->local) == LOCAL_FAILED ||
        engine->settings->context != old->settings->context ||
        (engine->wanted && !local_runs(old->local, engine->wanted)))
        return;
    engine->local = old->local;
    old->local = NULL;
    local_listen(engine->local, (LocalSink){on_progress, on_changed, engine});
    if (local_state(engine->local) == LOCAL_READY)
        talk_to_it(engine);
}

bool engine_is_local(const Engine *engine) {
    return engine->is_local;
}
