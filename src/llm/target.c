#include "llm/target.h"

#include "llm/address.h"
#include "llm/lm_studio.h"
#include "json/member.h"

static bool user_names_url(const Settings *settings) {
    return member_get(settings->lines, "/server/url") != NULL;
}

char *target_usual_url(const Settings *settings) {
    const unsigned port = user_names_url(settings) ? 0 : lm_studio_port();
    return port ? xformat("http://127.0.0.1:%u", port) : xstrdup(settings->url);
}

// The server that `server.api_key_env` is for, or NULL. The caller frees it.
static char *owner_of_key(const Settings *settings) {
    const char *exported = getenv("CHAPERONE_URL");
    char *url = !user_names_url(settings) && str(exported).length ? xstrdup(exported)
                                                                  : target_usual_url(settings);
    Address address;
    const bool is_valid = address_parse(url, &address, NULL);
    free(url);
    if (!is_valid)
        return NULL;
    char *shown = xstrdup(address.shown);
    address_free(&address);
    return shown;
}

static const NamedServer *find_by_name(const Settings *settings, const char *name) {
    for (size_t i = 0; name && i < settings->servers.count; i++)
        if (strcmp(settings->servers.items[i].name, name) == 0)
            return &settings->servers.items[i];
    return NULL;
}

static const NamedServer *find_by_origin(const Settings *settings, const char *url) {
    for (size_t i = 0; i < settings->servers.count; i++)
        if (address_same_origin(settings->servers.items[i].url, url))
            return &settings->servers.items[i];
    return NULL;
}

static bool read_token(LlmClient *client, const Settings *settings, const NamedServer *named,
                       Error *error) {
    const char *url = llm_client_url(client);
    char *owner = owner_of_key(settings);
    const bool is_owner = owner && address_same_origin(owner, url);
    if (!named && !is_owner)
        named = find_by_origin(settings, url);
    bool ok = true;
    if (named && (named->api_key_env || !is_owner))
        ok = llm_client_read_token(client, named->api_key_env, NULL, error);
    else if (owner && settings->api_key_env)
        ok = llm_client_read_token(client, settings->api_key_env, is_owner ? NULL : owner, error);
    free(owner);
    return ok;
}

LlmClient *target_connect(Http *http, const Settings *settings, const char *url, Error *error) {
    const char *api_key_env = settings->option_api_key_env;
    const NamedServer *named = find_by_name(settings, url);
    char *chosen = url ? xstrdup(named ? named->url : url) : target_usual_url(settings);
    LlmClient *client = llm_client_new(http, chosen, api_key_env, settings->stall_seconds, error);
    free(chosen);
    if (!client || api_key_env || read_token(client, settings, named, error))
        return client;
    llm_client_free(client);
    return NULL;
}
