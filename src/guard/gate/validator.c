#include "guard/gate/validator.h"

#include <strings.h>
#include <utf8proc.h>

#include "base/bytes.h"
#include "base/printable.h"
#include "base/text.h"
#include "schema/uri.h"

typedef struct {
    const Validator *validator;
    const GateWorld *world;
    Error *error;
} Trial;

static bool check_max_len(const Trial *trial, Str text) {
    size_t characters = 0;
    for (size_t at = 0; at < text.length; characters++)
        text_next(text, &at);
    return characters <= trial->validator->max_len ||
           FAIL(trial->error, "has %zu characters, and at most %zu are allowed", characters,
                trial->validator->max_len);
}

static bool check_safe_token(const Trial *trial, Str text) {
    bool safe =
        text.length && text.data[0] != '-' && text.data[0] != '.' && !str_contains(text, STR(".."));
    for (size_t at = 0; safe && at < text.length;) {
        const int32_t c = text_next(text, &at);
        const utf8proc_category_t category = utf8proc_category(c);
        safe = (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
               category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_ND ||
               (category == UTF8PROC_CATEGORY_MN && !utf8proc_get_property(c)->ignorable) ||
               c == '_' || c == '-' || c == '.';
    }
    return safe || FAIL(trial->error, "is not a plain token of letters, digits, \"_\", \"-\" and "
                                      "single dots that starts with no dash or dot");
}

static bool check_pattern(const Trial *trial, Str text) {
    const MatchResult result = pattern_match(trial->validator->pattern, text, 0, 0).result;
    return result == MATCH_FOUND ||
           FAIL(trial->error, "%s the pattern %s",
                result == MATCH_NONE ? "does not match" : "takes too long to match against",
                trial->validator->pattern_source);
}

static bool has_control(Str text) {
    for (size_t at = 0; at < text.length;) {
        const int32_t c = text_next(text, &at);
        if (c < ' ' || printable_is_control(c))
            return true;
    }
    return false;
}

static bool check_inside(const Trial *trial, Str path, Str base) {
    const char *folder = trial->validator->safe_path;
    if (strcmp(folder, ".") == 0)
        folder = "the workspace";
    if (str_equal(path, base))
        return trial->validator->allow_base ||
               FAIL(trial->error, "is %s itself, not something in it", folder);
    return (str_starts(path, base) && (path.data[base.length] == '/' || str_is(base, "/"))) ||
           FAIL(trial->error, "is outside %s", folder);
}

static bool check_safe_path(const Trial *trial, Str text) {
    if (text.length == 0 || has_control(text))
        return FAIL(trial->error, "is empty or holds control characters");
    const GateWorld *world = trial->world;
    if (!world || !world->resolve)
        return FAIL(trial->error, "cannot be checked with no workspace");
    char *base = world->resolve(world->context, trial->validator->safe_path);
    char *path = world->resolve(world->context, text.data);
    const bool ok = base && path ? check_inside(trial, str(path), str(base))
                                 : FAIL(trial->error, "is not a path that can be followed");
    free(base);
    free(path);
    return ok;
}

static bool is_allowed_host(const Validator *validator, const char *host) {
    const size_t length = strlen(host);
    for (size_t i = 0; i < validator->allowed_domain.count; i++) {
        const char *domain = validator->allowed_domain.items[i];
        const size_t start = length - size_min(strlen(domain), length);
        if (strcasecmp(host + start, domain) == 0 &&
            (start == 0 || (validator->allow_subdomains && start > 1 && host[start - 1] == '.')))
            return true;
    }
    return false;
}

static bool is_allowed_scheme(const Validator *validator, const char *scheme) {
    for (size_t i = 0; i < validator->schemes.count; i++)
        if (strcasecmp(scheme, validator->schemes.items[i]) == 0)
            return true;
    return false;
}

// A name or an address, in the one spelling that every parser takes for the same host.
static bool is_plain_host(Str host) {
    if (str_starts(host, STR("[")))
        return str_ends(host, STR("]")) &&
               strspn(host.data + 1, "0123456789abcdefABCDEF:.") == host.length - 2;
    for (size_t i = 0; i < host.length; i++)
        if (strchr("@%:[]!$&'()*+,;=<>^`{|}\"", host.data[i]))
            return false;
    return host.length > 0;
}

// Parsers disagree about backslashes, "user@host", escapes in a host and missing slashes, and a
// command tool may use another parser than ours.
bool validator_url_host(Str url, Str *host) {
    const size_t scheme = uri_scheme_length(url);
    if (!scheme || !str_starts(str_from(url, scheme), STR("//")) || has_control(url) ||
        strpbrk(url.data, "\\ "))
        return false;
    *host = (Str){url.data + scheme + 2, strcspn(url.data + scheme + 2, "/?#")};
    size_t port = host->length;
    while (port > 0 && byte_is_digit(host->data[port - 1]))
        port--;
    if (port > 0 && host->data[port - 1] == ':')
        host->length = port - 1;
    return is_plain_host(*host);
}

static bool check_url(const Trial *trial, Str text) {
    const Validator *validator = trial->validator;
    Str found;
    if (!validator_url_host(text, &found))
        return FAIL(trial->error, "is not a plain URL, with no user name, space or backslash");
    char *scheme = str_copy(str_slice(text, 0, uri_scheme_length(text) - 1));
    char *host = str_copy(found);
    bool ok = true;
    if (!is_allowed_scheme(validator, scheme))
        ok = FAIL(trial->error, "has the scheme %s, which is not allowed", scheme);
    else if (validator->has_allowed_domain && !is_allowed_host(validator, host))
        ok = FAIL(trial->error, "is on %s, which is not an allowed domain", host);
    free(scheme);
    free(host);
    return ok;
}

static bool check_one_of(const Trial *trial, const Json *value) {
    const Json *choices = json_root(trial->validator->one_of);
    for (size_t i = 0; i < choices->count; i++)
        if (json_equal(value, &choices->items[i]))
            return true;
    Buffer written = buffer_make(BUFFER_DERIVED);
    json_write(&written, choices);
    error_set(trial->error, "is not one of %s", buffer_text(&written));
    buffer_free(&written);
    return false;
}

static void note(Strings *passed, const char *words) {
    if (passed && words && !strings_has(passed, str(words)))
        strings_add(passed, str(words));
}

static const char *check_item(const Trial *trial, const Json *value, Strings *passed) {
    const Validator *validator = trial->validator;
    const bool in_workspace = str_is(str(validator->safe_path), ".");
    const struct {
        bool on;
        const char *key;
        bool (*check)(const Trial *trial, Str text);
        const char *passed;
    } checks[] = {
        {validator->max_len > 0, "max_len", check_max_len, NULL},
        {validator->safe_token, "safe_token", check_safe_token, "a plain token"},
        {validator->pattern != NULL, "pattern", check_pattern, "fits the pattern"},
        {validator->safe_path != NULL, "safe_path", check_safe_path,
         in_workspace ? "inside the workspace" : "inside its folder"},
        {validator->has_allowed_domain, "allowed_domain", check_url, "an allowed domain"},
        {!validator->has_allowed_domain && validator->schemes.count, "schemes", check_url, NULL},
    };
    for (size_t i = 0; i < COUNT(checks); i++) {
        if (!checks[i].on)
            continue;
        const bool ok = value->type == JSON_STRING ? checks[i].check(trial, value->text)
                                                   : FAIL(trial->error, "is not a string");
        if (!ok)
            return checks[i].key;
        note(passed, checks[i].passed);
    }
    if (validator->one_of && !check_one_of(trial, value))
        return "one_of";
    note(passed, validator->one_of ? "an allowed value" : NULL);
    return NULL;
}

const char *validator_check(const Validator *validator, const Json *value, const GateWorld *world,
                            Strings *passed, Error *error) {
    const Trial trial = {validator, world, error};
    if (value->type != JSON_ARRAY)
        return check_item(&trial, value, passed);
    const char *refused = NULL;
    for (size_t i = 0; !refused && i < value->count; i++)
        refused = check_item(&trial, &value->items[i], passed);
    return refused;
}
