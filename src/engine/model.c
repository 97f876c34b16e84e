// Which models the server has, and which one is in use.
#include "engine/engine_private.h"

// What LM Studio and Ollama give a model that a request loads. They cut longer requests silently.
enum { ON_DEMAND_CONTEXT = 4096 };

static void announce(const Engine *engine) {
    if (engine_connection(engine) != CONNECTION_PENDING && engine->sink.connected)
        engine->sink.connected(engine->sink.context);
}

static void adopt(Engine *engine, const Model *model, bool is_new) {
    free(engine->wanted);
    engine->wanted = xstrdup(model->name);
    engine->model = model;
    engine->connection = CONNECTION_READY;
    if (is_new) {
        engine->quirks = (ModelQuirks){.token_scale = 1};
        backends_use_model(engine->backends, &engine->models, model);
    }
}

static void on_models(void *context, Models models, const char *error) {
    Engine *engine = context;
    const bool was_ready = engine->connection == CONNECTION_READY;
    engine->listing = NULL;
    engine->model = NULL;
    models_free(&engine->models);
    engine->models = models;
    // Only the chat can change the local model. llama-server would answer to any name.
    if (engine->is_local && engine->frontend == FRONTEND_CHAT)
        model_job_add_downloads(&engine->models);
    if (models.is_unlisted && engine->wanted) {
        models_assume(&engine->models, engine->wanted);
        error = NULL;
    }
    const Model *model =
        error ? NULL : models_choose(&engine->models, engine->wanted, &engine->connection_error);
    if (model)
        adopt(engine, model, !was_ready);
    else
        engine->connection = error ? CONNECTION_NO_SERVER : CONNECTION_NO_MODEL;
    if (error)
        error_set(&engine->connection_error, "%s%s", error,
                  models.is_unlisted ? ". If it has no list of models, name one with --model" : "");
    announce(engine);
}

void engine_list_models(Engine *engine) {
    if (!engine->listing)
        engine->listing = models_list(engine->client, on_models, engine);
}

bool engine_choose_model(Engine *engine, const char *name, Error *error) {
    if (engine->models.is_unlisted) {
        engine->model = NULL;
        models_assume(&engine->models, name);
    }
    const Model *model = models_choose(&engine->models, name, error);
    if (model)
        adopt(engine, model, model != engine->model);
    return model != NULL;
}

void engine_lose_server(Engine *engine, const char *error) {
    llm_cancel(engine->listing);
    on_models(engine, (Models){0}, error);
}

void engine_tools_ready(void *context) {
    Engine *engine = context;
    if (engine->awaiting_tools) {
        engine->awaiting_tools = false;
        announce(engine);
    }
}

Connection engine_connection(const Engine *engine) {
    return engine->connection == CONNECTION_READY && engine->awaiting_tools ? CONNECTION_PENDING
                                                                            : engine->connection;
}

const char *engine_connection_error(const Engine *engine) {
    return engine->connection_error.message;
}

const Models *engine_models(const Engine *engine) {
    return &engine->models;
}

const Model *engine_model(const Engine *engine) {
    return engine->model;
}

size_t engine_context_size(const Engine *engine, const Model *model) {
    if (!model)
        return 0;
    if (model == engine->model && engine->quirks.context)
        return engine->quirks.context;
    if (model->context || engine->settings->context)
        return model->context ? model->context : engine->settings->context;
    const ServerKind server = engine->models.server;
    return server == SERVER_LM_STUDIO || server == SERVER_OLLAMA ? ON_DEMAND_CONTEXT : 0;
}

bool engine_allows_tools(const Engine *engine) {
    return !engine->no_tools && (!engine->prompt.persona || engine->prompt.persona->tools);
}

bool engine_offers_tools(const Engine *engine) {
    return engine_allows_tools(engine) && !engine->quirks.refuses_tools &&
           (engine->forces_tools || !engine->model || engine->model->tool_use != CLAIM_NO);
}
