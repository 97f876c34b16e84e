// libcurl, loaded on first use: with the thirty libraries behind it, that is half of a short run.
#pragma once

#include <curl/curl.h>

#include "os/library.h"

// curl.h has these as macros too.
#undef curl_easy_getinfo
#undef curl_easy_setopt
#undef curl_multi_setopt

// clang-format off
#define LIBCURL_FUNCTIONS(X) \
    X(curl_easy_cleanup) X(curl_easy_getinfo) \
    X(curl_easy_init) X(curl_easy_setopt) \
    X(curl_easy_strerror) X(curl_free) \
    X(curl_global_cleanup) X(curl_global_init) \
    X(curl_multi_add_handle) X(curl_multi_assign) \
    X(curl_multi_cleanup) X(curl_multi_info_read) \
    X(curl_multi_init) X(curl_multi_remove_handle) \
    X(curl_multi_setopt) X(curl_multi_socket_action) \
    X(curl_slist_append) X(curl_slist_free_all) \
    X(curl_url) X(curl_url_cleanup) \
    X(curl_url_get) X(curl_url_set)
// clang-format on

typedef struct {
    LIBCURL_FUNCTIONS(LIBRARY_MEMBER)
} Libcurl;

// Any thread may call it. It ends the program if the library is not installed.
const Libcurl *libcurl(void);

#define curl_easy_cleanup(...) libcurl()->curl_easy_cleanup(__VA_ARGS__)
#define curl_easy_getinfo(...) libcurl()->curl_easy_getinfo(__VA_ARGS__)
#define curl_easy_init(...) libcurl()->curl_easy_init(__VA_ARGS__)
#define curl_easy_setopt(...) libcurl()->curl_easy_setopt(__VA_ARGS__)
#define curl_easy_strerror(...) libcurl()->curl_easy_strerror(__VA_ARGS__)
#define curl_free(...) libcurl()->curl_free(__VA_ARGS__)
#define curl_global_cleanup(...) libcurl()->curl_global_cleanup(__VA_ARGS__)
#define curl_global_init(...) libcurl()->curl_global_init(__VA_ARGS__)
#define curl_multi_add_handle(...) libcurl()->curl_multi_add_handle(__VA_ARGS__)
#define curl_multi_assign(...) libcurl()->curl_multi_assign(__VA_ARGS__)
#define curl_multi_cleanup(...) libcurl()->curl_multi_cleanup(__VA_ARGS__)
#define curl_multi_info_read(...) libcurl()->curl_multi_info_read(__VA_ARGS__)
#define curl_multi_init(...) libcurl()->curl_multi_init(__VA_ARGS__)
#define curl_multi_remove_handle(...) libcurl()->curl_multi_remove_handle(__VA_ARGS__)
#define curl_multi_setopt(...) libcurl()->curl_multi_setopt(__VA_ARGS__)
#define curl_multi_socket_action(...) libcurl()->curl_multi_socket_action(__VA_ARGS__)
#define curl_slist_append(...) libcurl()->curl_slist_append(__VA_ARGS__)
#define curl_slist_free_all(...) libcurl()->curl_slist_free_all(__VA_ARGS__)
#define curl_url(...) libcurl()->curl_url(__VA_ARGS__)
#define curl_url_cleanup(...) libcurl()->curl_url_cleanup(__VA_ARGS__)
#define curl_url_get(...) libcurl()->curl_url_get(__VA_ARGS__)
#define curl_url_set(...) libcurl()->curl_url_set(__VA_ARGS__)
