#include "net/daemon.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// libmicrohttpd reports its sockets in an fd_set, which holds only so many.
enum { CONNECTION_LIMIT = FD_SETSIZE / 2 };

struct Daemon {
    Loop *loop;
    struct MHD_Daemon *server;
    uint16_t port;
    LIST(int) watched;
    Timer timer, wake;
};

static void run(void *context);

static void socket_ready(void *context, int descriptor, unsigned ready) {
    (void)descriptor;
    (void)ready;
    run(context);
}

static void unwatch(Daemon *daemon) {
    for (size_t i = 0; i < daemon->watched.count; i++)
        loop_unwatch(daemon->loop, daemon->watched.items[i]);
    daemon->watched.count = 0;
    loop_stop_timer(daemon->loop, &daemon->timer);
}

static void watch(Daemon *daemon) {
    fd_set reading;
    fd_set writing;
    fd_set failing;
    FD_ZERO(&reading);
    FD_ZERO(&writing);
    FD_ZERO(&failing);
    MHD_socket highest = -1;
    MHD_get_fdset(daemon->server, &reading, &writing, &failing, &highest);
    for (int descriptor = 0; descriptor <= highest; descriptor++) {
        const unsigned interest = (FD_ISSET(descriptor, &reading) ? LOOP_READ : 0U) |
                                  (FD_ISSET(descriptor, &writing) ? LOOP_WRITE : 0U);
        if (interest) {
            loop_watch(daemon->loop, descriptor, interest, socket_ready, daemon);
            LIST_PUSH(daemon->watched, descriptor);
        }
    }
    MHD_UNSIGNED_LONG_LONG delay_ms = 0;
    if (MHD_get_timeout(daemon->server, &delay_ms) == MHD_YES)
        loop_start_timer(daemon->loop, &daemon->timer, (int64_t)delay_ms, run, daemon);
}

// The watches go first: a socket closed in the run may be opened again by someone else in it.
static void run(void *context) {
    Daemon *daemon = context;
    unwatch(daemon);
    MHD_run(daemon->server);
    watch(daemon);
}

static int listen_at(const DaemonOptions *options, Error *error) {
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", options->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    const int unknown = getaddrinfo(options->host, port, &hints, &found);
    if (unknown) {
        error_set(error, "cannot listen on %s: %s", options->host, gai_strerror(unknown));
        return -1;
    }
    const int on = 1;
    int listener = socket(found->ai_family, SOCK_STREAM, 0);
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (bind(listener, found->ai_addr, found->ai_addrlen) != 0 || listen(listener, SOMAXCONN)) {
        error_set(error, "cannot listen on %s, port %s: %s", options->host, port, strerror(errno));
        close(listener);
        listener = -1;
    }
    freeaddrinfo(found);
    return listener;
}

static uint16_t port_of(int listener) {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {.v6 = {0}};
    socklen_t length = sizeof address;
    getsockname(listener, &address.any, &length);
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

Daemon *daemon_start(Loop *loop, const DaemonOptions *options, Error *error) {
    const int listener = listen_at(options, error);
    if (listener < 0)
        return NULL;
    struct MHD_OptionItem settings[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, CONNECTION_LIMIT, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, (intptr_t)options->idle_seconds, NULL},
        {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)options->completed, options->context},
        {MHD_OPTION_END, 0, NULL},
    };
    struct MHD_Daemon *server =
        MHD_start_daemon(MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, options->handle, options->context,
                         MHD_OPTION_ARRAY, settings, MHD_OPTION_END);
    if (!server) {
        error_set(error, "cannot start the HTTP server: %s", strerror(errno));
        return NULL;
    }
    Daemon *daemon = xcalloc(1, sizeof *daemon);
    *daemon = (Daemon){.loop = loop, .server = server, .port = port_of(listener)};
    watch(daemon);
    return daemon;
}

void daemon_stop(Daemon *daemon) {
    if (!daemon)
        return;
    unwatch(daemon);
    MHD_stop_daemon(daemon->server);
    loop_stop_timer(daemon->loop, &daemon->wake);
    free(daemon->watched.items);
    free(daemon);
}

uint16_t daemon_port(const Daemon *daemon) {
    return daemon->port;
}

void daemon_resume(Daemon *daemon, struct MHD_Connection *connection) {
    MHD_resume_connection(connection);
    loop_start_timer(daemon->loop, &daemon->wake, 0, run, daemon);
}
