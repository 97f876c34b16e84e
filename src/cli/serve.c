// `chaperone serve`: the guards as an HTTP API, and as a proxy in front of other clients.
#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/printable.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "engine/engine_private.h"
#include "serve/routes.h"
#include "ui/dashboard/dashboard.h"

#define DEFAULT_LISTEN "127.0.0.1:8700"
enum { DEFAULT_PARALLEL = 4, MAX_PARALLEL = 64 };

typedef struct {
    Loop *loop;
    Service service;
    Dashboard *dashboard; // NULL without a terminal
} Server;

static void on_signal(void *context) {
    *(bool *)context = true;
}

static void on_notice(void *context, const char *text) {
    const Server *server = context;
    if (server->dashboard)
        dashboard_add_notice(server->dashboard, text);
    else
        command_notice(text);
}

// A terminal that cannot show a dialog counts as none.
static void run_until_stopped(Server *server, const char *url) {
    Proxy *proxy = server->service.proxy;
    if (dashboard_has_terminal())
        server->dashboard = dashboard_open(
            server->loop, proxy, url, engine_url(serve_queue_engine(server->service.queue)), NULL);
    if (server->dashboard) {
        dashboard_run(server->dashboard);
        dashboard_close(server->dashboard);
        server->dashboard = NULL;
        return;
    }
    bool is_signalled = false;
    proxy_observe(proxy, (ProxyObserver){.notice = on_notice, .context = server});
    loop_on_signal(server->loop, SIGINT, on_signal, &is_signalled);
    loop_on_signal(server->loop, SIGTERM, on_signal, &is_signalled);
    printable_printf(stderr, "chaperone: listening on %s\n", url);
    loop_run_until(server->loop, &is_signalled);
    loop_on_signal(server->loop, SIGINT, NULL, NULL);
    loop_on_signal(server->loop, SIGTERM, NULL, NULL);
}

static bool listen_at(Server *server, const ServeAccess *access, Error *error) {
    Route *routes = routes_new(&server->service);
    ServeHttp *http = serve_http_start(server->loop, access, routes, error);
    if (http) {
        const bool is_ipv6 = strchr(access->host, ':') != NULL;
        char *url = xformat("http://%s%s%s:%u", is_ipv6 ? "[" : "", access->host,
                            is_ipv6 ? "]" : "", serve_http_port(http));
        run_until_stopped(server, url);
        serve_http_stop(http);
        free(url);
    }
    free(routes);
    return http != NULL;
}

// A check that brings no prompt of its own protects the one that serve was given.
static PolicySetup checks_setup(const Engine *engine) {
    const LeakGuard *guard = policy_leak_guard(engine->policy);
    return (PolicySetup){.settings = engine->settings,
                         .leak = guard->secret.length ? guard->settings : NULL,
                         .secret = guard->secret,
                         .public_text = guard->secret.length ? guard->public_text : STR(""),
                         .canary = str(engine->prompt.canary),
                         .workspace = toolbox_workspace(engine->toolbox)};
}

static ExitStatus serve_with_engine(Server *server, const Arguments *arguments,
                                    const ServeAccess *access, Error *error) {
    Service *service = &server->service;
    Engine *engine = serve_queue_engine(service->queue);
    Strings allowed = {0};
    arguments_all(arguments, "allow", &allowed);
    const ProxyOptions options = {&allowed, arguments_has(arguments, "public-system")};
    const PolicySetup checks = checks_setup(engine);
    service->pool = pool_new(server->loop, &checks, error);
    service->proxy = service->pool ? proxy_new(engine, service->pool, options, error) : NULL;
    ExitStatus status = EXIT_USAGE;
    if (service->proxy)
        status = listen_at(server, access, error) ? EXIT_DONE : EXIT_FAILED;
    proxy_free(service->proxy);
    pool_free(service->pool);
    strings_free(&allowed);
    return status;
}

// Another server may come up later, but one of our own that fails never will.
static bool await_local_model(Loop *loop, Engine *engine, Error *error) {
    if (!engine_is_local(engine))
        return true;
    engine_on_progress(engine, meter_show);
    while (engine_connection(engine) == CONNECTION_PENDING)
        loop_step(loop);
    meter_clear();
    return engine_connection(engine) == CONNECTION_READY ||
           FAIL(error, "there is no model to serve");
}

static ExitStatus serve(const Arguments *arguments, const ServeAccess *access, Error *error) {
    Sampling sampling = {0};
    long parallel = DEFAULT_PARALLEL;
    if (!arguments_sampling(arguments, &sampling, error) ||
        !arguments_integer(arguments, "parallel", 1, MAX_PARALLEL, &parallel, error))
        return EXIT_USAGE;
    EngineOptions options = arguments_engine(arguments, FRONTEND_SERVE);
    options.no_tools = true;
    Server server = {.loop = loop_new()};
    OpenFailure failure = OPEN_BAD_INPUT;
    const QueueSetup setup = {&options, sampling, (size_t)parallel, on_notice, &server};
    server.service.queue = serve_queue_open(server.loop, &setup, &failure, error);
    ExitStatus status = failure == OPEN_BAD_INPUT ? EXIT_USAGE : EXIT_FAILED;
    if (server.service.queue) {
        status = await_local_model(server.loop, serve_queue_engine(server.service.queue), error)
                     ? serve_with_engine(&server, arguments, access, error)
                     : EXIT_FAILED;
        serve_queue_close(server.service.queue);
    }
    loop_free(server.loop);
    return status;
}

// Each stream has large buffers of which it touches little. Left to itself, glibc soon takes these
// from the heap, where in time every page is touched and none is given back.
static void keep_memory_flat(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, (int)(32 * KIB));
#endif
}

static ExitStatus run(const Arguments *arguments) {
    keep_memory_flat();
    const char *listen = arguments_value(arguments, "listen");
    Error error = {0};
    ServeAccess access;
    const bool may_listen = serve_access_read(listen ? listen : DEFAULT_LISTEN,
                                              getenv(SERVE_TOKEN_VARIABLE), &access, &error);
    const ExitStatus status = may_listen ? serve(arguments, &access, &error) : EXIT_USAGE;
    free(access.host);
    return status == EXIT_DONE ? status : command_fail(status, &error);
}

static const Option options[] = {
    {"listen", "HOST:PORT", "where to listen (default: " DEFAULT_LISTEN ")", 0},
    {"allow", "TOOL", "let the proxy release this tool's calls with no dialog", 0},
    {"public-system", NULL, "do not keep clients' system messages secret", 0},
    {"parallel", "N", "requests to /validate that the model gets at once (default: 4)", 0},
    {0},
};

const Command serve_command = {
    .name = "serve",
    .summary = "put the guards in front of other clients, and offer them over HTTP",
    .options = options,
    .shared = TAKES_ALL & ~TAKES_TOOLS,
    .run = run,
};
