#include "chat/trust.h"

#include "base/path.h"
#include "chat/conversation/state.h"
#include "store/trust.h"

static const char *workspace_of(const Chat *chat) {
    return toolbox_workspace(chat->engine->toolbox);
}

// The URL as shown has a scheme and no password.
static char *origin_of(const Chat *chat) {
    const char *url = engine_url(chat->engine);
    const char *host = strstr(url, "://") + strlen("://");
    return str_copy((Str){url, (size_t)(host - url) + strcspn(host, "/")});
}

Trust chat_trust(const Chat *chat) {
    char *origin = origin_of(chat);
    const bool stored =
        trust_is_stored(chat->engine->store, (TrustKey){workspace_of(chat), origin});
    const bool granted = str_is(str(chat->grants.trusted_origin), origin);
    free(origin);
    if (stored)
        return TRUST_FOR_GOOD;
    return granted ? TRUST_CONVERSATION : TRUST_NONE;
}

bool chat_may_trust_for_good(const Chat *chat) {
    char *home = path_resolve("/", path_home());
    const bool holds_home = !home || path_below(workspace_of(chat), home);
    free(home);
    return !holds_home;
}

bool chat_set_trust(Chat *chat, Trust trust, Error *error) {
    Store *store = chat->engine->store;
    if (trust == TRUST_NONE) {
        grants_free(&chat->grants);
        return trust_forget(store, workspace_of(chat), error);
    }
    if (trust == TRUST_FOR_GOOD && !chat_may_trust_for_good(chat))
        return FAIL(error,
                    "%s holds your home folder, so it can be trusted only for a conversation",
                    workspace_of(chat));
    char *origin = origin_of(chat);
    if (trust == TRUST_CONVERSATION) {
        free(chat->grants.trusted_origin);
        chat->grants.trusted_origin = origin;
        return true;
    }
    const bool stored = trust_store(store, (TrustKey){workspace_of(chat), origin}, error);
    free(origin);
    return stored;
}

char *chat_describe_trust(const Chat *chat) {
    char *origin = origin_of(chat);
    char *text = xformat("lets the model at %s read, search and run sandboxed commands in %s: "
                         "git's history too, but no private file",
                         strstr(origin, "://") + strlen("://"), workspace_of(chat));
    free(origin);
    return text;
}
