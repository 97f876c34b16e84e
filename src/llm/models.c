#include "llm/models.h"

#include <strings.h>

#include "llm/catalog.h"
#include "llm/failure.h"

#define LIST_SIZE_LIMIT (16 * MIB)

enum { LIST_TIMEOUT_MS = 20000, NAMES_IN_AN_ERROR = 10 };

typedef enum {
    ASK_LM_STUDIO,
    ASK_LM_STUDIO_V0,
    ASK_OPENAI,
    ASK_LLAMA,
    ASK_OLLAMA,
    ASK_OLLAMA_TAGS,
    ASKED_ALL
} Step;

// LM Studio answers unknown paths with 200, so each answer is judged by its shape.
static const struct {
    const char *path;
    bool (*read)(const cJSON *json, Models *models);
} steps[] = {
    [ASK_LM_STUDIO] = {"/api/v1/models", catalog_read_lm_studio},
    [ASK_LM_STUDIO_V0] = {"/api/v0/models", catalog_read_lm_studio_v0},
    [ASK_OPENAI] = {"/models", catalog_read_openai},
    [ASK_LLAMA] = {"/props", catalog_read_llama},
    [ASK_OLLAMA] = {"/api/ps", catalog_read_ollama},
    [ASK_OLLAMA_TAGS] = {"/api/tags", catalog_read_ollama_tags},
};

typedef struct {
    LlmRequest request;
    Step step;
    Models models;
    ModelsListed *listed;
    void *context;
} Listing;

static void ask(Listing *listing, Step step) {
    const Address *address = &listing->request.client->address;
    listing->step = step;
    request_send(&listing->request, step == ASK_OPENAI ? address->api : address->root,
                 steps[step].path, NULL);
}

static Step next_step(const Listing *listing, bool was_read) {
    const Models *models = &listing->models;
    if (listing->step == ASK_OLLAMA)
        return was_read ? ASK_OLLAMA_TAGS : ASKED_ALL;
    if (listing->step != ASK_OPENAI)
        return was_read ? ASKED_ALL : listing->step + 1;
    if (models->server == SERVER_LM_STUDIO)
        return ASKED_ALL;
    // A list that gives the context is a hosted provider's, and there is no more to learn.
    if (models->server != SERVER_LLAMA && models->all.count && models->all.items[0].context)
        return ASKED_ALL;
    return models->all.count == 1 ? ASK_LLAMA : ASK_OLLAMA;
}

static void teach_client(LlmClient *client, const Models *models) {
    client->server = models->server;
    strings_free(&client->downloaded);
    if (models->server != SERVER_LM_STUDIO)
        return;
    for (size_t i = 0; i < models->all.count; i++)
        strings_add(&client->downloaded, str(models->all.items[i].name));
    for (size_t i = 0; i < models->variants.count; i++)
        strings_add(&client->downloaded, str(models->variants.items[i].name));
}

static void hand_over(Listing *listing, const char *error) {
    const Listing done = *listing;
    if (!error)
        teach_client(listing->request.client, &done.models);
    listing->models = (Models){0};
    llm_cancel(&listing->request);
    done.listed(done.context, done.models, error);
}

static void ended(LlmRequest *request, const HttpResponse *response) {
    Listing *listing = (Listing *)request;
    cJSON *json = failure_or_json(response);
    const bool was_read = json && steps[listing->step].read(json, &listing->models);
    cJSON_Delete(json);
    if (listing->step == ASK_LM_STUDIO_V0 &&
        str_contains(response->body, STR("Unexpected endpoint")))
        listing->models.server = SERVER_LM_STUDIO;
    const bool is_gone = response->status == 0 || response->outcome == HTTP_TIMED_OUT;
    const Step next = is_gone ? ASKED_ALL : next_step(listing, was_read);
    if (!was_read && (listing->step == ASK_OPENAI || (listing->step < ASK_OPENAI && is_gone))) {
        char *error = failure_describe(request->client, response);
        listing->models.is_unlisted = response->status == 400 || response->status == 404 ||
                                      response->status == 405 || response->status == 501;
        hand_over(listing, error);
        free(error);
    } else if (next == ASKED_ALL) {
        hand_over(listing, NULL);
    } else {
        ask(listing, next);
    }
}

static void release(LlmRequest *request) {
    models_free(&((Listing *)request)->models);
    free(request);
}

LlmRequest *models_list(LlmClient *client, ModelsListed *listed, void *context) {
    static const RequestKind kind = {.body_limit = LIST_SIZE_LIMIT,
                                     .timeout_ms = LIST_TIMEOUT_MS,
                                     .ended = ended,
                                     .release = release};
    Listing *listing = xcalloc(1, sizeof *listing);
    *listing = (Listing){
        .request = {.client = client, .kind = &kind}, .listed = listed, .context = context};
    ask(listing, ASK_LM_STUDIO);
    return &listing->request;
}

void models_free(Models *models) {
    for (size_t i = 0; i < models->all.count; i++)
        free(models->all.items[i].name);
    for (size_t i = 0; i < models->variants.count; i++)
        free(models->variants.items[i].name);
    free(models->all.items);
    free(models->variants.items);
    *models = (Models){0};
}

void models_update(Models *models, const Model *newer) {
    Model *model = (Model *)models_find(models, newer->name);
    if (model) {
        model->loaded = newer->loaded;
        model->context = newer->context;
    }
}

void models_assume(Models *models, const char *name) {
    if (!models_find(models, name))
        LIST_PUSH(models->all, (Model){.name = xstrdup(name)});
}

// An exact name wins over one in another case. Ollama lists "name" as "name:latest".
static const Model *find_among(const Model *list, size_t count, const char *name) {
    const size_t length = strlen(name);
    const Model *found = NULL;
    for (const Model *model = list; count-- > 0; model++) {
        if (strcmp(model->name, name) == 0)
            return model;
        if (strncasecmp(model->name, name, length) == 0 &&
            (!model->name[length] || strcmp(model->name + length, ":latest") == 0))
            found = model;
    }
    return found;
}

const Model *models_find(const Models *models, const char *name) {
    const Model *model = find_among(models->all.items, models->all.count, name);
    return model ? model : find_among(models->variants.items, models->variants.count, name);
}

static const Model *find_default(const Models *models) {
    const Model *only = NULL;
    size_t count = 0;
    for (size_t i = 0; i < models->all.count; i++) {
        const Model *model = &models->all.items[i];
        if (model->is_embedding)
            continue;
        // LM Studio before 0.3.6 says nothing of it, but as a rule lists just what is loaded.
        if (model->loaded == CLAIM_YES ||
            (model->loaded == CLAIM_UNKNOWN && models->server == SERVER_LM_STUDIO))
            return model;
        only = model;
        count++;
    }
    return count == 1 ? only : NULL;
}

static void add_choices(const Models *models, Error *error) {
    Strings names = {0};
    size_t count = 0;
    for (size_t i = 0; i < models->all.count; i++)
        if (!models->all.items[i].is_embedding && count++ < NAMES_IN_AN_ERROR)
            strings_add(&names, str(models->all.items[i].name));
    if (count > names.count)
        strings_addf(&names, "and %zu more that `chaperone models` lists", count - names.count);
    char *list = strings_join(&names, ", ");
    if (count)
        error_set(error, "%s; name one of these with --model: %s", error->message, list);
    else
        error_set(error,
                  "the server has no chat model; download one with `chaperone models get NAME`");
    free(list);
    strings_free(&names);
}

const Model *models_choose(const Models *models, const char *name, Error *error) {
    const Model *model = name ? models_find(models, name) : find_default(models);
    if (model && !model->is_embedding)
        return model;
    if (model)
        error_set(error, "\"%s\" is an embedding model, which cannot chat", name);
    else if (name)
        error_set(error, "the server has no model called \"%s\"", name);
    else if (models->server == SERVER_OTHER)
        error_set(error, "the server does not say which chat model is loaded");
    else
        error_set(error, "no chat model is loaded (`chaperone models load NAME` loads one)");
    if (error)
        add_choices(models, error);
    return NULL;
}
