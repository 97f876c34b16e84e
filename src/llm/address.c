#include "llm/address.h"

#include <ctype.h>
#include <strings.h>

#include "base/buffer.h"
#include "net/libcurl.h"
#include "net/url.h"

// "" if the URL has no such part. The caller frees it.
static char *part_of(CURLU *url, CURLUPart which) {
    char *part = NULL;
    curl_url_get(url, which, &part, 0);
    char *copy = str_copy(str(part));
    curl_free(part);
    return copy;
}

// A name with no port is a hosted provider, and its token must not travel in the clear.
static void choose_scheme(CURLU *url) {
    char *host = part_of(url, CURLUPART_HOST);
    char *port = part_of(url, CURLUPART_PORT);
    if (strcmp(port, "443") == 0 || (!*port && !url_host_is_loopback(host)))
        curl_url_set(url, CURLUPART_SCHEME, "https", 0);
    free(host);
    free(port);
}

static bool read_url(CURLU *url, Str text, Error *error) {
    const bool has_scheme = str_contains(text, STR("://"));
    char *whole = xformat("%s%.*s", has_scheme ? "" : "http://", STR_ARGS(text));
    const bool parsed = curl_url_set(url, CURLUPART_URL, whole, 0) == CURLUE_OK;
    char *scheme = part_of(url, CURLUPART_SCHEME);
    const bool is_web = parsed && (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0);
    free(scheme);
    free(whole);
    if (is_web && !has_scheme)
        choose_scheme(url);
    // It is not quoted, as it may hold a password.
    return is_web || FAIL(error, "the server's URL is not an http or https address, such as "
                                 "http://127.0.0.1:1234; check --url, CHAPERONE_URL or server.url");
}

static Str without_end(Str path, Str end) {
    return str_ends(path, end) ? str_slice(path, 0, path.length - end.length) : path;
}

// As /v1beta/openai and /api/paas/v4 do.
static bool names_a_version(Str path) {
    for (Str segment; str_split(&path, '/', &segment);)
        if (segment.length > 1 && segment.data[0] == 'v' && isdigit((unsigned char)segment.data[1]))
            return true;
    return false;
}

static char *with_path(CURLU *url, Str path) {
    char *origin = part_of(url, CURLUPART_URL);
    char *whole = xformat("%.*s%.*s", STR_ARGS(without_end(str(origin), STR("/"))), STR_ARGS(path));
    free(origin);
    return whole;
}

static void split_url(CURLU *url, Address *address) {
    char *query = part_of(url, CURLUPART_QUERY);
    char *whole_path = part_of(url, CURLUPART_PATH);
    Str path = str(whole_path);
    while (str_ends(path, STR("/")))
        path.length--;
    const bool is_endpoint = str_ends(path, STR("/chat/completions"));
    path = without_end(without_end(path, STR("/chat/completions")), STR("/models"));
    path = without_end(path, STR("/v1"));
    curl_url_set(url, CURLUPART_PATH, "/", 0);
    curl_url_set(url, CURLUPART_QUERY, NULL, 0);
    curl_url_set(url, CURLUPART_FRAGMENT, NULL, 0);

    const bool is_api = (is_endpoint || names_a_version(path)) &&
                        !str_starts(str_from(str(whole_path), path.length), STR("/v1"));
    address->root = with_path(url, path);
    address->api = xformat("%s%s", address->root, is_api ? "" : "/v1");
    address->query = xformat("%s%s", *query ? "?" : "", query);
    curl_url_set(url, CURLUPART_USER, NULL, 0);
    curl_url_set(url, CURLUPART_PASSWORD, NULL, 0);
    address->shown = with_path(url, path);
    char *host = part_of(url, CURLUPART_HOST);
    address->is_loopback = url_host_is_loopback(host);
    free(host);
    free(whole_path);
    free(query);
}

bool address_parse(const char *url, Address *address, Error *error) {
    CURLU *parsed = curl_url();
    const bool is_valid = read_url(parsed, str_trim(str(url)), error);
    if (is_valid)
        split_url(parsed, address);
    curl_url_cleanup(parsed);
    return is_valid;
}

void address_free(Address *address) {
    free(address->root);
    free(address->api);
    free(address->query);
    free(address->shown);
}

// Empty if it is no URL.
static Buffer origin_of(const char *url) {
    Buffer origin = buffer_make(BUFFER_DERIVED);
    Address address;
    if (!address_parse(url, &address, NULL))
        return origin;
    char *text = url_origin(address.shown);
    buffer_add(&origin, str(text));
    buffer_replace(&origin, STR("://localhost:"), STR("://127.0.0.1:"));
    free(text);
    address_free(&address);
    return origin;
}

bool address_same_origin(const char *a, const char *b) {
    Buffer first = origin_of(a);
    Buffer second = origin_of(b);
    const bool is_same = first.length && strcasecmp(first.data, buffer_text(&second)) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return is_same;
}
