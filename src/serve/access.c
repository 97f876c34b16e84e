#include "serve/access.h"

#include <arpa/inet.h>
#include <strings.h>

#include "net/http.h"
#include "net/libmicrohttpd.h"

enum { SHORTEST_TOKEN = 16 };

// Splits off the colon and digits at the end, if there are any.
static Str split_port(Str *address) {
    size_t start = address->length;
    while (start && address->data[start - 1] >= '0' && address->data[start - 1] <= '9')
        start--;
    if (!start || address->data[start - 1] != ':')
        return STR("");
    const Str port = str_from(*address, start);
    address->length = start - 1;
    return port;
}

// Stricter than url_host_is_loopback: 0.0.0.0 leads to this machine, but to listen there is to be
// open.
static bool is_loopback(Str host) {
    char *name = str_copy(host);
    struct in_addr address;
    const bool is_local = inet_pton(AF_INET, name, &address) == 1
                              ? ntohl(address.s_addr) >> 24 == 127
                              : strcasecmp(name, "localhost") == 0 || str_is(host, "[::1]");
    free(name);
    return is_local;
}

bool serve_access_read(const char *listen, const char *token, ServeAccess *access, Error *error) {
    Str host = str(listen);
    const Str port = split_port(&host);
    const unsigned long number = port.length ? strtoul(port.data, NULL, 10) : 0;
    const bool has_brackets = str_starts(host, STR("[")) && str_ends(host, STR("]"));
    *access = (ServeAccess){str_copy(has_brackets ? str_slice(host, 1, host.length - 1) : host),
                            (uint16_t)number, is_loopback(host), str(token).length ? token : NULL};
    if (!*access->host || !port.length || number > UINT16_MAX ||
        (!has_brackets && strchr(access->host, ':')))
        return FAIL(error,
                    "--listen takes HOST:PORT, such as 127.0.0.1:8700 or [::1]:8700, not \"%s\"",
                    listen);
    if (!access->token)
        return access->is_loopback ||
               FAIL(error, "other machines could reach %s, so set a token in " SERVE_TOKEN_VARIABLE,
                    listen);
    return (str(token).length >= SHORTEST_TOKEN && http_token_is_valid(str(token))) ||
           FAIL(error, SERVE_TOKEN_VARIABLE " must hold at least %d visible ASCII characters",
                SHORTEST_TOKEN);
}

// The time that this takes does not tell how much of a guess was right.
static bool carries_token(const char *authorization, Str token) {
    const Str scheme = STR("Bearer ");
    if (!str_starts_any_case(str(authorization), scheme))
        return false;
    const Str given = str_trim(str_from(str(authorization), scheme.length));
    size_t difference = given.length ^ token.length;
    for (size_t i = 0; i < given.length; i++)
        difference |= (unsigned char)(given.data[i] ^ token.data[i % token.length]);
    return difference == 0;
}

ServeAnswer serve_access_judge(const ServeAccess *access, const char *host, const char *origin,
                               const char *authorization) {
    if (origin)
        return serve_refusal(MHD_HTTP_FORBIDDEN, "requests from web pages are refused");
    // A page can point its own name at loopback. Elsewhere the token keeps it out.
    Str name = str(host);
    split_port(&name);
    if (access->is_loopback && !is_loopback(name))
        return serve_refusal(MHD_HTTP_FORBIDDEN, "the Host header must name this machine");
    if (access->token && !carries_token(authorization, str(access->token)))
        return serve_refusal(MHD_HTTP_UNAUTHORIZED, "send the value of " SERVE_TOKEN_VARIABLE
                                                    " as Authorization: Bearer TOKEN");
    return (ServeAnswer){0};
}
