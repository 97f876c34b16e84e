#include "base/text.h"
#include "engine/engine_private.h"
#include "guard/content/document.h"
#include "llm/target.h"
#include "os/settings_file.h"

// Anything shorter is a stand-in, such as "none", that would match ordinary text.
enum { SHORTEST_API_KEY = 12 };
enum { LEAST_CONTEXT = 256, MOST_CONTEXT = 100000000 };

static void pass_notice(void *context, const char *text) {
    const Engine *engine = context;
    if (engine->sink.notice)
        engine->sink.notice(engine->sink.context, text);
}

static void collect_api_keys(Engine *engine) {
    Strings variables = {0};
    settings_key_variables(engine->settings, &variables);
    for (size_t i = 0; i < variables.count; i++) {
        const Str key = str_trim(str(getenv(variables.items[i])));
        if (key.length >= SHORTEST_API_KEY)
            strings_add(&engine->api_keys, key);
    }
    strings_free(&variables);
}

bool engine_apply_options(Settings *settings, const EngineOptions *options, Error *error) {
    settings->option_api_key_env = options->api_key_env;
    if (options->is_local && options->url)
        return FAIL(error, "give either --local or --url");
    if (options->api_key_env && !str(getenv(options->api_key_env)).length)
        return FAIL(error, "--api-key-env takes the name of a variable that holds the token");
    if (!options->context)
        return true;
    char *end = NULL;
    settings->context = strtoul(options->context, &end, 10);
    return (!*end && settings->context >= LEAST_CONTEXT && settings->context <= MOST_CONTEXT) ||
           FAIL(error, "--context takes a number of tokens from %d to %d, not \"%s\"",
                LEAST_CONTEXT, MOST_CONTEXT, options->context);
}

static bool read_inputs(Engine *engine, const EngineOptions *options, Error *error) {
    const Settings *settings = engine->settings = settings_load(options->config, error);
    if (!settings || !engine_apply_options(engine->settings, options, error) ||
        !prompt_load(&engine->prompt, settings, options, error))
        return false;
    const Persona *persona = engine->prompt.persona;
    engine->wanted = xstrdup(options->model || !persona ? options->model : persona->model);
    collect_api_keys(engine);
    engine->http = http_new(engine->loop);
    return true;
}

static bool open_log(Engine *engine, const EngineOptions *options, Error *error) {
    engine->store = store_open(options->database, error);
    return engine->store && prompt_plant_canary(&engine->prompt, engine->store, error);
}

static bool open_toolbox(Engine *engine, const EngineOptions *options, Error *error) {
    const ToolboxSetup setup = {
        .loop = engine->loop,
        .http = engine->http,
        .store = engine->store,
        .settings = engine->settings,
        .workspace = options->workspace ? options->workspace : ".",
        .prompt_file = options->system_file,
        .memory_owner = engine->prompt.memory_owner,
        .notice = pass_notice,
        .ready = engine_tools_ready,
        .context = engine,
    };
    engine->toolbox = toolbox_new(&setup, error);
    return engine->toolbox != NULL;
}

// This waits for libcurl, so it comes as late as it can.
static bool open_client(Engine *engine, const EngineOptions *options, Error *error) {
    const Settings *settings = engine->settings;
    engine->client =
        options->is_local
            ? llm_client_new(engine->http, ENGINE_NO_URL, NULL, settings->stall_seconds, error)
            : target_connect(engine->http, settings, options->url, error);
    if (!engine->client)
        return false;
    llm_client_on_notice(engine->client, pass_notice, engine);
    engine->backends =
        backends_new(engine->loop, engine->http, engine->client, engine->policy, error);
    return engine->backends != NULL;
}

static bool open_policy(Engine *engine, Error *error) {
    char *public_text = prompt_public_text(&engine->prompt, engine->settings);
    const PolicySetup setup = {
        .settings = engine->settings,
        .leak = engine->prompt.leak,
        .secret = str(engine->prompt.secret),
        .public_text = str(public_text),
        .canary = str(engine->prompt.canary),
        .workspace = toolbox_workspace(engine->toolbox),
    };
    engine->policy = policy_new(&setup, error);
    free(public_text);
    return engine->policy != NULL;
}

Engine *engine_open(Loop *loop, const EngineOptions *options, EngineSink sink, OpenFailure *failure,
                    Error *error) {
    Engine *engine = xcalloc(1, sizeof *engine);
    *engine = (Engine){.loop = loop,
                       .sink = sink,
                       .frontend = options->frontend,
                       .no_tools = options->no_tools,
                       .forces_tools = options->forces_tools,
                       .is_local = options->is_local,
                       .quirks.token_scale = 1};
    Worker *preparing = http_prepare(loop);
    const bool has_inputs = read_inputs(engine, options, error);
    const bool has_log = has_inputs && open_log(engine, options, error);
    const bool ok = has_log && open_toolbox(engine, options, error) && open_policy(engine, error) &&
                    open_client(engine, options, error);
    worker_join(preparing);
    if (ok)
        return engine;
    if (failure)
        *failure = has_inputs && !has_log ? OPEN_NO_LOG : OPEN_BAD_INPUT;
    engine_close(engine);
    return NULL;
}

void engine_close(Engine *engine) {
    if (!engine)
        return;
    if (engine->listing)
        llm_cancel(engine->listing);
    engine_local_stop(engine);
    retrieval_free(engine->retrieval);
    backends_free(engine->backends);
    policy_free(engine->policy);
    if (engine->toolbox)
        toolbox_free(engine->toolbox);
    if (engine->client)
        llm_client_free(engine->client);
    if (engine->http)
        http_free(engine->http);
    if (engine->store)
        store_close(engine->store);
    models_free(&engine->models);
    free(engine->wanted);
    error_clear(&engine->connection_error);
    strings_free(&engine->api_keys);
    prompt_free(&engine->prompt);
    settings_free(engine->settings);
    free(engine);
}

void engine_redact(const Engine *engine, Str text, Buffer *out) {
    buffer_add(out, text);
    for (size_t i = 0; i < engine->api_keys.count; i++)
        buffer_replace(out, str(engine->api_keys.items[i]), STR("[API key]"));
}

void engine_guard_text(const Engine *engine, Str text, Buffer *out, Strings *removed) {
    Placeholders placeholders = {.is_one_way = true};
    for (size_t i = 0; i < engine->api_keys.count; i++)
        placeholders_add_secret(&placeholders, str(engine->api_keys.items[i]));
    document_guard(engine->settings, &placeholders, text, out, removed);
    placeholders_free(&placeholders);
}

const Settings *engine_settings(const Engine *engine) {
    return engine->settings;
}

Store *engine_store(const Engine *engine) {
    return engine->store;
}

Toolbox *engine_toolbox(const Engine *engine) {
    return engine->toolbox;
}

const char *engine_url(const Engine *engine) {
    // Its port is new each time, and trust is given to an origin.
    return engine->is_local ? "local://llama-server" : llm_client_url(engine->client);
}

LlmClient *engine_client(const Engine *engine) {
    return engine->client;
}

const char *engine_persona(const Engine *engine) {
    return engine->prompt.persona ? engine->prompt.persona->name : NULL;
}

const char *engine_prompt(const Engine *engine) {
    return engine->prompt.card ? engine->prompt.card->definition : engine->prompt.written;
}

bool engine_has_card(const Engine *engine) {
    return engine->prompt.card != NULL;
}

const char *engine_leak_layers(const Engine *engine) {
    return backends_leak_layers(engine->backends);
}

bool engine_offer_guard_model(Engine *engine) {
    return backends_offer_guard_model(engine->backends);
}

bool engine_fetch_guard_model(Engine *engine, ProgressSink sink, Error *error) {
    return backends_fetch_guard_model(engine->backends, sink, error);
}
