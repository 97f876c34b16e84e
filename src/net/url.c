#include "net/url.h"

#include <arpa/inet.h>
#include <strings.h>

#include "base/str.h"
#include "net/libcurl.h"

char *url_origin(const char *address) {
    static const CURLUPart wanted[] = {CURLUPART_SCHEME, CURLUPART_HOST, CURLUPART_PORT};
    char *parts[COUNT(wanted)] = {0};
    CURLU *url = curl_url();
    bool is_valid = curl_url_set(url, CURLUPART_URL, address, 0) == CURLUE_OK;
    for (size_t i = 0; is_valid && i < COUNT(wanted); i++)
        is_valid = curl_url_get(url, wanted[i], &parts[i], CURLU_DEFAULT_PORT) == CURLUE_OK;
    char *origin = is_valid ? xformat("%s://%s:%s", parts[0], parts[1], parts[2]) : NULL;
    for (size_t i = 0; i < COUNT(parts); i++)
        curl_free(parts[i]);
    curl_url_cleanup(url);
    return origin;
}

bool url_same_origin(const char *a, const char *b) {
    char *first = url_origin(a);
    char *second = url_origin(b);
    const bool is_same = first && second && strcasecmp(first, second) == 0;
    free(first);
    free(second);
    return is_same;
}

bool url_host_is_loopback(const char *host) {
    struct in_addr address;
    if (inet_pton(AF_INET, host, &address) == 1)
        return ntohl(address.s_addr) >> 24 == 127 || address.s_addr == INADDR_ANY;
    const char *last_label = strrchr(host, '.');
    return strcasecmp(last_label ? last_label + 1 : host, "localhost") == 0 ||
           strcmp(host, "[::1]") == 0 || strcmp(host, "[::]") == 0;
}
