#include "os/environment.h"

#include <ctype.h>

extern char **environ;

static Str name_of(Str variable) {
    return str_slice(variable, 0, str_find(variable, STR("=")));
}

// By how its words end, so that PGPASSWORD counts and KEYBOARD does not.
static bool is_secret_name(Str name) {
    static const char *const endings[] = {
        "KEY",        "KEYS",        "TOKEN",      "TOKENS", "SECRET",  "SECRETS",
        "PASSWORD",   "PASSWD",      "PASSPHRASE", "_PASS",  "SSHPASS", "_PAT",
        "CREDENTIAL", "CREDENTIALS", "BEARER",     "COOKIE", "_JWT",
    };
    char *words = xformat("_%.*s_", STR_ARGS(name));
    for (char *c = words; *c; c++)
        *c = (char)(isalpha((unsigned char)*c) ? *c & ~0x20 : '_');
    bool secret = str_ends(str(words), STR("_AUTH_")) || str_ends(str(words), STR("_PWD_"));
    secret = secret && !str_is(name, "PWD");
    for (size_t i = 0; i < COUNT(endings) && !secret; i++) {
        char *ending = xformat("%s_", endings[i]);
        secret = strstr(words, ending) != NULL;
        free(ending);
    }
    free(words);
    return secret;
}

static bool is_url_with_password(Str value) {
    const Str rest = str_from(value, size_min(str_find(value, STR("://")), value.length) + 3);
    const Str authority = str_slice(rest, 0, str_find(rest, STR("/")));
    const size_t at = str_find(authority, STR("@"));
    return at != NOT_FOUND && str_contains(str_slice(authority, 0, at), STR(":"));
}

bool environment_is_secret(Str variable) {
    static const char *const prefixes[] = {"sk-",   "hf_",   "ghp_", "gho_",   "github_pat_",
                                           "xoxb-", "xoxp-", "AIza", "glpat-", "Bearer "};
    const Str name = name_of(variable);
    const Str value = str_from(variable, name.length + 1);
    for (size_t i = 0; i < COUNT(prefixes); i++)
        if (value.length >= 20 && str_starts(value, str(prefixes[i])))
            return true;
    // Git refuses to run if one of its numbered settings is missing.
    if (str_starts(name, STR("GIT_CONFIG_KEY_")))
        return false;
    const bool is_proxy = str_ends(name, STR("_proxy")) || str_ends(name, STR("_PROXY"));
    return is_secret_name(name) || (!is_proxy && is_url_with_password(value));
}

static bool sets(const Strings *variables, Str name) {
    for (size_t i = 0; variables && i < variables->count; i++)
        if (str_equal(name_of(str(variables->items[i])), name))
            return true;
    return false;
}

Strings environment_for_child(const Strings *withheld, const Strings *added) {
    Strings variables = {0};
    for (char **entry = environ; entry && *entry; entry++) {
        const Str name = name_of(str(*entry));
        if (!environment_is_secret(str(*entry)) && !sets(withheld, name) && !sets(added, name))
            strings_add(&variables, str(*entry));
    }
    for (size_t i = added ? added->count : 0; i-- > 0;)
        if (!sets(&variables, name_of(str(added->items[i]))))
            strings_add(&variables, str(added->items[i]));
    return variables;
}

Strings environment_bare(const Strings *added) {
    Strings variables = {0};
    if (getenv("PATH"))
        strings_addf(&variables, "PATH=%s", getenv("PATH"));
    for (size_t i = 0; added && i < added->count; i++)
        strings_add(&variables, str(added->items[i]));
    return variables;
}

void environment_hide(Str variable, size_t shortest, Buffer *text) {
    const Str value = str_from(variable, name_of(variable).length + 1);
    if (value.length >= size_max(shortest, 1))
        buffer_replace(text, value, STR("[hidden]"));
}
