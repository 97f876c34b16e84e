#include "completion/sentry_parts.h"
#include "guard/content/decoded.h"

// Another server gets a client of its own, and so never the chat server's token.
static LlmClient *client_for(const SentrySetup *setup, const char *setting, const char *url,
                             const char *api_key_env, Error *error) {
    if (!url)
        return setup->chat_client;
    LlmClient *client =
        llm_client_new(setup->http, url, api_key_env, setup->settings->stall_seconds, error);
    if (!client) {
        if (error)
            error_set(error, "leak.%s: %s", setting, error->message);
        return NULL;
    }
    if (api_key_env || strcmp(llm_client_url(client), llm_client_url(setup->chat_client)) != 0)
        return client;
    llm_client_free(client);
    return setup->chat_client;
}

Sentry *sentry_new(const SentrySetup *setup, Error *error) {
    const LeakSettings *leak = setup->leak;
    Sentry *sentry = xcalloc(1, sizeof *sentry);
    sentry->loop = setup->loop;
    sentry->settings = setup->settings;
    sentry->chat_client = setup->chat_client;
    sentry->guard = leak_guard_new(
        &(LeakSetup){leak, str(setup->secret), str(setup->public_text), str(setup->canary)}, error);
    if (sentry->guard)
        sentry->judge_client =
            client_for(setup, "judge_url", leak->judge_url, leak->judge_api_key_env, error);
    if (sentry->judge_client)
        sentry->embedding_client = client_for(setup, "embedding_url", leak->embedding_url,
                                              leak->embedding_api_key_env, error);
    if (sentry->embedding_client)
        return sentry;
    sentry_free(sentry);
    return NULL;
}

static void free_client(const Sentry *sentry, LlmClient *client) {
    if (client && client != sentry->chat_client)
        llm_client_free(client);
}

void sentry_free(Sentry *sentry) {
    if (!sentry)
        return;
    meaning_free(sentry->meaning);
    free_client(sentry, sentry->judge_client);
    free_client(sentry, sentry->embedding_client);
    leak_guard_free(sentry->guard);
    free(sentry->judge_model);
    free(sentry);
}

// Loading a model may evict the chat model, so only one that is loaded already is safe.
static const char *loaded_embedding_model(const Models *models) {
    for (size_t i = 0; i < models->all.count; i++)
        if (models->all.items[i].is_embedding && models->all.items[i].loaded == CLAIM_YES)
            return models->all.items[i].name;
    return NULL;
}

void sentry_use_model(Sentry *sentry, const Models *models, const Model *chat_model) {
    const LeakSettings *leak = sentry->guard->settings;
    const bool judges_itself = !leak->judge_model && sentry->judge_client == sentry->chat_client;
    free(sentry->judge_model);
    sentry->judge_model = xstrdup(judges_itself ? chat_model->name : leak->judge_model);

    const bool is_elsewhere = sentry->embedding_client != sentry->chat_client;
    const char *model = leak->embedding_model;
    if (!model && !is_elsewhere)
        model = loaded_embedding_model(models);
    sentry->uses_embeddings = sentry->guard->words && (model || is_elsewhere);
    if (!sentry->uses_embeddings)
        return;
    if (!sentry->meaning)
        sentry->meaning =
            meaning_new(sentry->loop, sentry->embedding_client, &sentry->guard->sentences);
    meaning_use_model(sentry->meaning, model);
}

const char *sentry_layers(const Sentry *sentry) {
    if (!sentry->guard->words)
        return sentry->guard->exact ? "exact" : "off";
    return sentry->uses_embeddings ? "exact+embeddings" : "exact+words";
}

bool sentry_carries_prompt(Sentry *sentry, Str typed, Str text) {
    // An error may quote JSON inside JSON, where the n of each \n would break up a run.
    Buffer decoded = buffer_make(BUFFER_DERIVED);
    if (str_contains(text, STR("\\")))
        decoded_add(&decoded, text);
    const bool found = leak_guard_finds(sentry->guard, typed, text) ||
                       leak_guard_finds(sentry->guard, typed, buffer_str(&decoded));
    buffer_free(&decoded);
    return found;
}
