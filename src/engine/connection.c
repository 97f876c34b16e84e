// What a frontend asks of the server, be that the engine's own or another.
#include "engine/engine_private.h"

void engine_connect(Engine *engine) {
    const bool runs_tools = engine->frontend == FRONTEND_CHAT || engine->frontend == FRONTEND_ASK;
    if (runs_tools && engine_allows_tools(engine) && !engine->tools_started) {
        engine->tools_started = true;
        engine->awaiting_tools =
            toolbox_start_servers(engine->toolbox) && engine->frontend != FRONTEND_CHAT;
    }
    if (!engine->listing && (!engine->is_local || engine_local_is_ready(engine)))
        engine_list_models(engine);
}

bool engine_use_model(Engine *engine, const char *name, Error *error) {
    if (!engine->is_local || (engine->model && engine->model == models_find(&engine->models, name)))
        return engine_choose_model(engine, name, error);
    if (!engine_local_switch(engine, name, error))
        return false;
    engine_connect(engine);
    return true;
}

ModelJob *engine_manage_model(Engine *engine, ManageVerb verb, const char *name, ProgressSink sink,
                              Error *error) {
    const bool has_server = !engine->is_local && engine->connection != CONNECTION_NO_SERVER &&
                            engine->connection != CONNECTION_PENDING;
    const ModelJobSetup setup = {.http = engine->http,
                                 .client = engine->client,
                                 .models = has_server ? &engine->models : NULL,
                                 .verb = verb,
                                 .name = name,
                                 .judge = engine->prompt.leak->judge_model};
    return model_job_start(&setup, sink, error);
}
