#include "completion/backends.h"

// Another server gets a client of its own, and so never the chat server's token.
static LlmClient *client_for(const Backends *backends, Http *http, const char *setting,
                             const char *url, const char *api_key_env, Error *error) {
    if (!url)
        return backends->chat_client;
    LlmClient *client = llm_client_new(http, url, api_key_env,
                                       policy_settings(backends->policy)->stall_seconds, error);
    if (!client) {
        if (error)
            error_set(error, "leak.%s: %s", setting, error->message);
        return NULL;
    }
    if (api_key_env || strcmp(llm_client_url(client), llm_client_url(backends->chat_client)) != 0)
        return client;
    llm_client_free(client);
    return backends->chat_client;
}

static void use_guard_model(Backends *backends);

Backends *backends_new(Loop *loop, Http *http, LlmClient *chat_client, Policy *policy,
                       Error *error) {
    const LeakSettings *leak = policy_leak_guard(policy)->settings;
    Backends *backends = xcalloc(1, sizeof *backends);
    *backends =
        (Backends){.loop = loop, .http = http, .policy = policy, .chat_client = chat_client};
    backends->judge_client =
        client_for(backends, http, "judge_url", leak->judge_url, leak->judge_api_key_env, error);
    if (backends->judge_client)
        backends->embedding_client =
            client_for(backends, http, "embedding_url", leak->embedding_url,
                       leak->embedding_api_key_env, error);
    if (!backends->embedding_client) {
        backends_free(backends);
        return NULL;
    }
    use_guard_model(backends);
    return backends;
}

static void free_client(const Backends *backends, LlmClient *client) {
    if (client && client != backends->chat_client)
        llm_client_free(client);
}

void backends_free(Backends *backends) {
    if (!backends)
        return;
    embed_cancel(backends->warming);
    for (size_t i = 0; i < EMBEDDING_COUNT; i++)
        embedder_free(backends->embedders[i]);
    free_client(backends, backends->judge_client);
    free_client(backends, backends->embedding_client);
    guard_download_cancel(backends->download);
    free(backends->download_status);
    free(backends->chat_model);
    free(backends);
}

// Loading a model may evict the chat model, so only one that is loaded already is safe.
static const char *loaded_embedding_model(const Models *models) {
    for (size_t i = 0; i < models->all.count; i++)
        if (models->all.items[i].is_embedding && models->all.items[i].loaded == CLAIM_YES)
            return models->all.items[i].name;
    return NULL;
}

static void embed_prompt(Backends *backends);

// After a failure, the next reply tries again.
static void on_prompt_embedded(void *context, const Vectors *vectors) {
    Backends *backends = context;
    backends->warming = NULL;
    if (vectors && similarity_take(policy_similarity(backends->policy), backends->embedding,
                                   backends->warming_offset, vectors))
        embed_prompt(backends);
}

static void embed_prompt(Backends *backends) {
    Strings texts = {0};
    if (policy_leak_guard(backends->policy)->words)
        backends->warming_offset =
            similarity_next_batch(policy_similarity(backends->policy), backends->embedding, &texts);
    if (texts.count)
        backends->warming = embed_start(backends->embedders[backends->embedding], &texts,
                                        on_prompt_embedded, backends);
    strings_free(&texts);
}

static void use_embedder(Backends *backends, Embedding embedding, Embedder *embedder) {
    embed_cancel(backends->warming);
    backends->warming = NULL;
    backends->embedding = embedding;
    backends->embedders[embedding] = embedder;
    embed_prompt(backends);
}

static bool names_embedder(const Backends *backends) {
    return policy_leak_guard(backends->policy)->settings->embedding_model ||
           backends->embedding_client != backends->chat_client;
}

// A policy with no prompt still gets an embedder, as the proxy's requests bring their own prompts.
static bool compares_meaning(const Backends *backends) {
    return policy_leak_guard(backends->policy)->settings->mode == LEAK_FULL;
}

static void use_guard_model(Backends *backends) {
    if (!compares_meaning(backends) || names_embedder(backends) ||
        backends->embedding == EMBEDDING_OWN)
        return;
    Embedder *embedder = embedder_new_local(backends->loop);
    if (embedder)
        use_embedder(backends, EMBEDDING_OWN, embedder);
}

bool backends_offer_guard_model(Backends *backends) {
    const bool is_due = !backends->has_offered_model &&
                        policy_leak_guard(backends->policy)->words && !names_embedder(backends) &&
                        backends->embedding != EMBEDDING_OWN;
    backends->has_offered_model = true;
    return is_due;
}

static void on_download_progress(void *context, const Progress *progress) {
    Backends *backends = context;
    char *amount = progress_amount(progress);
    free(backends->download_status);
    backends->download_status = xformat("model: %s", *amount ? amount : "converting");
    free(amount);
    backends->download_sink.progress(backends->download_sink.context, progress);
}

static void on_download_ended(void *context, const char *error) {
    Backends *backends = context;
    backends->download = NULL;
    if (!error)
        use_guard_model(backends);
    backends->download_sink.ended(backends->download_sink.context, error);
}

bool backends_fetch_guard_model(Backends *backends, ProgressSink sink, Error *error) {
    if (backends->download)
        return FAIL(error, "the leak guard's model is being fetched already");
    backends->has_offered_model = true;
    backends->download_sink = sink;
    backends->download =
        guard_download_start(backends->loop, backends->http,
                             (ProgressSink){on_download_progress, on_download_ended, backends});
    return true;
}

void backends_use_model(Backends *backends, const Models *models, const Model *chat_model) {
    free(backends->chat_model);
    backends->chat_model = xstrdup(chat_model->name);
    const char *model = names_embedder(backends)
                            ? policy_leak_guard(backends->policy)->settings->embedding_model
                            : loaded_embedding_model(models);
    if (compares_meaning(backends) && !backends->embedding && (model || names_embedder(backends)))
        use_embedder(backends, EMBEDDING_OTHER,
                     embedder_new(backends->loop, backends->embedding_client, model));
}

const char *backends_judge_model(const Backends *backends, const char *asked) {
    const char *named = policy_leak_guard(backends->policy)->settings->judge_model;
    if (named || backends->judge_client != backends->chat_client)
        return named;
    return asked ? asked : backends->chat_model;
}

const char *backends_leak_layers(const Backends *backends) {
    const LeakGuard *guard = policy_leak_guard(backends->policy);
    if (backends->download && backends->download_status)
        return backends->download_status;
    if (!guard->words)
        return guard->exact ? "exact" : "off";
    static const char *const names[] = {[EMBEDDING_NONE] = "exact+words",
                                        [EMBEDDING_OWN] = "exact+meaning",
                                        [EMBEDDING_OTHER] = "exact+embeddings"};
    return names[backends->embedding];
}
