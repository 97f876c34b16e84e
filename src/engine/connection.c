// The engine's link to the server: which models it has, and which one is in use.
#include "engine/engine_private.h"

// What LM Studio and Ollama give a model that a request loads. They cut longer requests silently.
enum { ON_DEMAND_CONTEXT = 4096 };

static void announce(const Engine *engine) {
    if (engine_link(engine) != LINK_CONNECTING && engine->sink.linked)
        engine->sink.linked(engine->sink.context);
}

static void adopt(Engine *engine, const Model *model, bool is_new) {
    free(engine->wanted);
    engine->wanted = xstrdup(model->name);
    engine->model = model;
    engine->link = LINK_READY;
    if (is_new) {
        engine->experience = (Experience){.token_scale = 1};
        sentry_use_model(engine->sentry, &engine->models, model);
    }
}

static void on_models(void *context, Models models, const char *error) {
    Engine *engine = context;
    const bool was_ready = engine->link == LINK_READY;
    engine->listing = NULL;
    engine->model = NULL;
    models_free(&engine->models);
    engine->models = models;
    const Model *model =
        error ? NULL : models_choose(&engine->models, engine->wanted, &engine->link_error);
    if (model)
        adopt(engine, model, !was_ready);
    else
        engine->link = error ? LINK_NO_SERVER : LINK_NO_MODEL;
    if (error)
        error_set(&engine->link_error, "%s", error);
    announce(engine);
}

void engine_tools_ready(void *context) {
    Engine *engine = context;
    if (engine->awaiting_tools) {
        engine->awaiting_tools = false;
        announce(engine);
    }
}

void engine_connect(Engine *engine) {
    const bool runs_tools = engine->front == FRONT_CHAT || engine->front == FRONT_ASK;
    if (runs_tools && engine_allows_tools(engine) && !engine->tools_started) {
        engine->tools_started = true;
        engine->awaiting_tools =
            toolbox_start_servers(engine->toolbox) && engine->front != FRONT_CHAT;
    }
    if (!engine->listing)
        engine->listing = models_list(engine->client, on_models, engine);
}

bool engine_use_model(Engine *engine, const char *name, Error *error) {
    const Model *model = models_choose(&engine->models, name, error);
    if (model)
        adopt(engine, model, model != engine->model);
    return model != NULL;
}

Link engine_link(const Engine *engine) {
    return engine->link == LINK_READY && engine->awaiting_tools ? LINK_CONNECTING : engine->link;
}

const char *engine_link_error(const Engine *engine) {
    return engine->link_error.message;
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
    if (model == engine->model && engine->experience.context)
        return engine->experience.context;
    if (model->context || engine->settings->context)
        return model->context ? model->context : engine->settings->context;
    const ServerKind server = engine->models.server;
    return server == SERVER_LM_STUDIO || server == SERVER_OLLAMA ? ON_DEMAND_CONTEXT : 0;
}
