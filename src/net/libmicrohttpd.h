// libmicrohttpd, loaded on first use, as only `serve` and the demo need it and its TLS library.
#pragma once

#include <microhttpd.h>

#include "os/library.h"

// clang-format off
#define LIBMICROHTTPD_FUNCTIONS(X) \
    X(MHD_add_response_header) X(MHD_create_response_from_buffer) \
    X(MHD_create_response_from_callback) X(MHD_destroy_response) \
    X(MHD_get_connection_info) X(MHD_get_fdset2) \
    X(MHD_get_timeout) X(MHD_lookup_connection_value) \
    X(MHD_queue_response) X(MHD_resume_connection) \
    X(MHD_run) X(MHD_start_daemon) \
    X(MHD_stop_daemon) X(MHD_suspend_connection)
// clang-format on

typedef struct {
    LIBMICROHTTPD_FUNCTIONS(LIBRARY_MEMBER)
} Libmicrohttpd;

// Any thread may call it. It ends the program if the library is not installed.
const Libmicrohttpd *libmicrohttpd(void);

#define MHD_add_response_header(...) libmicrohttpd()->MHD_add_response_header(__VA_ARGS__)
#define MHD_create_response_from_buffer(...)                                                       \
    libmicrohttpd()->MHD_create_response_from_buffer(__VA_ARGS__)
#define MHD_create_response_from_callback(...)                                                     \
    libmicrohttpd()->MHD_create_response_from_callback(__VA_ARGS__)
#define MHD_destroy_response(...) libmicrohttpd()->MHD_destroy_response(__VA_ARGS__)
#define MHD_get_connection_info(...) libmicrohttpd()->MHD_get_connection_info(__VA_ARGS__)
#define MHD_get_fdset2(...) libmicrohttpd()->MHD_get_fdset2(__VA_ARGS__)
#define MHD_get_timeout(...) libmicrohttpd()->MHD_get_timeout(__VA_ARGS__)
#define MHD_lookup_connection_value(...) libmicrohttpd()->MHD_lookup_connection_value(__VA_ARGS__)
#define MHD_queue_response(...) libmicrohttpd()->MHD_queue_response(__VA_ARGS__)
#define MHD_resume_connection(...) libmicrohttpd()->MHD_resume_connection(__VA_ARGS__)
#define MHD_run(...) libmicrohttpd()->MHD_run(__VA_ARGS__)
#define MHD_start_daemon(...) libmicrohttpd()->MHD_start_daemon(__VA_ARGS__)
#define MHD_stop_daemon(...) libmicrohttpd()->MHD_stop_daemon(__VA_ARGS__)
#define MHD_suspend_connection(...) libmicrohttpd()->MHD_suspend_connection(__VA_ARGS__)
