#include "llm/models.h"
#include "base/printable.h"
#include "base/text.h"
#include "cli/command.h"
#include "os/settings_file.h"

enum { WIDEST_NAME = 60 };

typedef struct {
    bool is_done;
    Models models;
    Error error;
} Listing;

static void listed(void *context, Models models, const char *error) {
    Listing *listing = context;
    *listing = (Listing){true, models, {xstrdup(error)}};
}

static ExitStatus fetch(const Arguments *arguments, Listing *listing) {
    const EngineOptions options = arguments_engine(arguments, FRONTEND_ASK);
    Settings *settings = settings_load(options.config, &listing->error);
    if (!settings)
        return EXIT_USAGE;
    Loop *loop = loop_new();
    Http *http = http_new(loop);
    LlmClient *client =
        llm_client_new(http, options.url ? options.url : settings->url, settings->api_key_env,
                       settings->stall_seconds, &listing->error);
    if (client) {
        models_list(client, listed, listing);
        loop_run_until(loop, &listing->is_done);
    }
    llm_client_free(client);
    http_free(http);
    loop_free(loop);
    settings_free(settings);
    if (!listing->is_done)
        return EXIT_USAGE;
    return listing->error.message ? EXIT_FAILED : EXIT_DONE;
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
        print_row(&models->all.items[i], &models->all.items[i] == chosen, (int)width);
}

static ExitStatus run_models(const Arguments *arguments) {
    Listing listing = {0};
    const ExitStatus status = fetch(arguments, &listing);
    if (status != EXIT_DONE)
        return command_fail(status, &listing.error);
    const Models *models = &listing.models;
    const char *name = arguments_value(arguments, "model");
    const Model *chosen = models_choose(models, name, &listing.error);
    if (arguments_has(arguments, "json"))
        for (size_t i = 0; i < models->all.count; i++)
            print_json(&models->all.items[i], &models->all.items[i] == chosen);
    else if (models->all.count)
        print_table(models, chosen);
    fflush(stdout);
    models_free(&listing.models);
    if (listing.error.message)
        return command_fail(name ? EXIT_FAILED : EXIT_DONE, &listing.error);
    return EXIT_DONE;
}

const Command models_command = {
    .name = "models",
    .summary = "list the server's models, with a * at the one that would answer",
    .options = (const Option[]){{.name = "json", .help = "print one JSON object a line"}, {0}},
    .shared = TAKES_CONFIG | TAKES_SERVER,
    .run = run_models,
};
