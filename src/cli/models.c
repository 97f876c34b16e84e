#include "llm/models.h"
#include "base/printable.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "cli/models_guard.h"
#include "llm/target.h"
#include "local/gguf.h"
#include "os/settings_file.h"

enum { WIDEST_NAME = 60 };

// The server, or with --local none, and its models.
typedef struct {
    Settings *settings;
    Loop *loop;
    Http *http;
    LlmClient *client;
    bool is_listed;
    Models models;
    Error error; // why there is no list
} Listing;

static void listed(void *context, Models models, const char *error) {
    Listing *listing = context;
    listing->is_listed = true;
    listing->models = models;
    listing->error.message = xstrdup(error);
}

// False for bad settings or options.
static bool fetch(const Arguments *arguments, Listing *listing) {
    const EngineOptions options = arguments_engine(arguments, FRONTEND_ASK);
    listing->settings = settings_load(options.config, &listing->error);
    if (!listing->settings || !engine_apply_options(listing->settings, &options, &listing->error))
        return false;
    listing->loop = loop_new();
    listing->http = http_new(listing->loop);
    if (options.is_local) {
        model_job_add_downloads(&listing->models);
        return true;
    }
    listing->client =
        target_connect(listing->http, listing->settings, options.url, &listing->error);
    if (listing->client) {
        models_list(listing->client, listed, listing);
        loop_run_until(listing->loop, &listing->is_listed);
    }
    return listing->client != NULL;
}

static void listing_free(Listing *listing) {
    models_free(&listing->models);
    error_clear(&listing->error);
    llm_client_free(listing->client);
    http_free(listing->http);
    loop_free(listing->loop);
    settings_free(listing->settings);
}

static cJSON *claim_json(Claim claim) {
    return claim == CLAIM_UNKNOWN ? cJSON_CreateNull() : cJSON_CreateBool(claim == CLAIM_YES);
}

static cJSON *count_json(size_t count) {
    return count ? cJSON_CreateNumber((double)count) : cJSON_CreateNull();
}

static void print_json(const Model *model, bool is_chosen) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", model->name);
    cJSON_AddStringToObject(json, "kind", model->is_embedding ? "embedding" : "chat");
    cJSON_AddBoolToObject(json, "chosen", is_chosen);
    cJSON_AddItemToObject(json, "loaded", claim_json(model->loaded));
    cJSON_AddItemToObject(json, "tools", claim_json(model->tool_use));
    cJSON_AddItemToObject(json, "context", count_json(model->context));
    cJSON_AddItemToObject(json, "max_context", count_json(model->max_context));
    command_print_json(json);
}

static void print_row(const Model *model, bool is_chosen, int width) {
    static const char *const claims[] = {
        [CLAIM_UNKNOWN] = "-", [CLAIM_NO] = "no", [CLAIM_YES] = "yes"};
    // A line break in a name must not pass for another row.
    char *name = text_excerpt(str(model->name), SIZE_MAX);
    printable_printf(stdout, "%c %-*s  %-9s  %-6s  %-5s  ", is_chosen ? '*' : ' ', width, name,
                     model->is_embedding ? "embedding" : "chat", claims[model->loaded],
                     claims[model->tool_use]);
    free(name);
    if (model->context && model->max_context)
        printf("%zu of %zu\n", model->context, model->max_context);
    else if (model->context)
        printf("%zu\n", model->context);
    else if (model->max_context)
        printf("up to %zu\n", model->max_context);
    else
        puts("-");
}

static void print_table(const Models *models, const Model *chosen) {
    size_t width = strlen("MODEL");
    for (size_t i = 0; i < models->all.count; i++)
        width = size_max(width, size_min(strlen(models->all.items[i].name), WIDEST_NAME));
    printf("  %-*s  KIND       LOADED  TOOLS  CONTEXT\n", (int)width, "MODEL");
    for (size_t i = 0; i < models->all.count; i++)
        print_row(&models->all.items[i], chosen && &models->all.items[i] == chosen, (int)width);
}

// What --local would run, if it is here.
static const Model *choose_local(const Models *models, const char *wanted) {
    char *name = wanted ? xstrdup(wanted) : gguf_usual();
    char *path = gguf_find(name);
    char *listed_name = path ? gguf_name(path) : NULL;
    const Model *model = path ? models_find(models, listed_name) : NULL;
    free(listed_name);
    free(path);
    free(name);
    return model;
}

static ExitStatus show(const Arguments *arguments, Listing *listing) {
    if (listing->error.message)
        return command_fail(EXIT_FAILED, &listing->error);
    const Models *models = &listing->models;
    const char *name = arguments_value(arguments, "model");
    const Model *chosen =
        listing->client ? models_choose(models, name, &listing->error) : choose_local(models, name);
    if (arguments_has(arguments, "json"))
        for (size_t i = 0; i < models->all.count; i++)
            print_json(&models->all.items[i], chosen && &models->all.items[i] == chosen);
    else if (models->all.count)
        print_table(models, chosen);
    fflush(stdout);
    if (!listing->client && !models->all.count)
        command_notice("no model is downloaded; `chaperone models get --local` gets one");
    if (listing->error.message)
        return command_fail(name ? EXIT_FAILED : EXIT_DONE, &listing->error);
    return EXIT_DONE;
}

static ExitStatus manage(const Arguments *arguments, Listing *listing, ManageVerb verb,
                         const char *name) {
    static const char *const outcomes[] = {
        [MANAGE_GET] = "downloaded", [MANAGE_LOAD] = "loaded", [MANAGE_UNLOAD] = "unloaded"};
    const bool has_server = listing->client && !listing->error.message;
    if (listing->error.message && (verb != MANAGE_GET || !gguf_check_name(name, NULL)))
        return command_fail(EXIT_FAILED, &listing->error);
    const ModelJobSetup setup = {
        .http = listing->http,
        .client = listing->client,
        .models = has_server ? &listing->models : NULL,
        .verb = verb,
        .name = name,
        .context = arguments_has(arguments, "context") ? listing->settings->context : 0,
        .keeps_others = arguments_has(arguments, "keep"),
        .judge = listing->settings->leak.judge_model};
    const bool is_for_local = verb == MANAGE_GET && model_job_uses_hub(setup.models);
    Meter meter = {0};
    if (!model_job_start(&setup, meter_sink(&meter), &listing->error))
        return command_fail(EXIT_FAILED, &listing->error);
    if (is_for_local && listing->client)
        command_notice("no server that can download answers, so this model is for --local");
    if (!meter_wait(&meter, listing->loop, &listing->error))
        return command_fail(EXIT_FAILED, &listing->error);
    printable_printf(stdout, "%s is %s.\n", name, outcomes[verb]);
    if (is_for_local)
        printable_printf(stdout, "To chat with it: chaperone --local --model %s\n", name);
    return EXIT_DONE;
}

static bool read_verb(const Strings *words, bool is_local, ManageVerb *verb, Error *error) {
    const Str word = str(words->items[0]);
    *verb = str_is(word, "get") ? MANAGE_GET : str_is(word, "load") ? MANAGE_LOAD : MANAGE_UNLOAD;
    if (*verb == MANAGE_UNLOAD && !str_is(word, "unload"))
        return FAIL(error, "models takes get, load or unload, not \"%s\"", word.data);
    return words->count == 2 || (words->count == 1 && is_local && *verb == MANAGE_GET) ||
           FAIL(error, "models %s takes the name of one model", word.data);
}

static ExitStatus run_models(const Arguments *arguments) {
    const Strings *words = arguments_operands(arguments);
    Listing listing = {0};
    ManageVerb verb = MANAGE_GET;
    if (words->count && !read_verb(words, arguments_has(arguments, "local"), &verb, &listing.error))
        return command_fail(EXIT_USAGE, &listing.error);
    const char *name = words->count == 2 ? words->items[1] : gguf_default()->repository;
    if (verb == MANAGE_GET && strcmp(name, "guard") == 0)
        return models_get_guard();
    ExitStatus status = EXIT_USAGE;
    if (!fetch(arguments, &listing))
        command_fail(status, &listing.error);
    else
        status = words->count ? manage(arguments, &listing, verb, name) : show(arguments, &listing);
    listing_free(&listing);
    return status;
}

const Command models_command = {
    .name = "models",
    .operands = "[get|load|unload NAME]",
    .summary = "list, download, load or unload models; `get guard` is the leak guard's",
    .options =
        (const Option[]){{.name = "json", .help = "print one JSON object a line"},
                         {.name = "keep", .help = "with load: leave other chat models loaded"},
                         {0}},
    .shared = TAKES_CONFIG | TAKES_SERVER,
    .run = run_models,
};
