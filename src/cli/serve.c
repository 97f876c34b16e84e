// `chaperone serve`: the guards as an HTTP API.
#include <signal.h>

#include "base/printable.h"
#include "cli/command.h"
#include "serve/http.h"

#define DEFAULT_LISTEN "127.0.0.1:8700"
enum { DEFAULT_PARALLEL = 4, MAX_PARALLEL = 64 };

static void on_signal(void *context) {
    *(bool *)context = true;
}

static bool listen_until_signal(Loop *loop, const ServeAccess *access, ServeQueue *queue,
                                Checker *checker, Error *error) {
    ServeHttp *http = serve_http_start(loop, access, queue, checker, error);
    if (!http)
        return false;
    bool is_signalled = false;
    loop_on_signal(loop, SIGINT, on_signal, &is_signalled);
    loop_on_signal(loop, SIGTERM, on_signal, &is_signalled);
    const bool is_ipv6 = strchr(access->host, ':') != NULL;
    printable_printf(stderr, "chaperone: listening on http://%s%s%s:%u\n", is_ipv6 ? "[" : "",
                     access->host, is_ipv6 ? "]" : "", serve_http_port(http));
    loop_run_until(loop, &is_signalled);
    serve_http_stop(http);
    loop_on_signal(loop, SIGINT, NULL, NULL);
    loop_on_signal(loop, SIGTERM, NULL, NULL);
    return true;
}

static ExitStatus serve(const Arguments *arguments, const ServeAccess *access, Error *error) {
    Sampling sampling = {0};
    long parallel = DEFAULT_PARALLEL;
    if (!arguments_sampling(arguments, &sampling, error) ||
        !arguments_integer(arguments, "parallel", 1, MAX_PARALLEL, &parallel, error))
        return EXIT_USAGE;
    EngineOptions options = arguments_engine(arguments, FRONTEND_SERVE);
    options.no_tools = true;
    Loop *loop = loop_new();
    OpenFailure failure = OPEN_BAD_INPUT;
    ServeQueue *queue =
        serve_queue_open(loop, &options, sampling, (size_t)parallel, &failure, error);
    ExitStatus status = failure == OPEN_BAD_INPUT ? EXIT_USAGE : EXIT_FAILED;
    if (queue) {
        Checker *checker =
            checker_new(&(PolicySetup){serve_queue_settings(queue), .workspace = options.workspace},
                        (BlockingBackends){0}, error);
        if (checker)
            status =
                listen_until_signal(loop, access, queue, checker, error) ? EXIT_DONE : EXIT_FAILED;
        checker_free(checker);
        serve_queue_close(queue);
    }
    loop_free(loop);
    return status;
}

static ExitStatus run(const Arguments *arguments) {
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
    {"parallel", "N", "requests that the model gets at once (default: 4)", 0},
    {0},
};

const Command serve_command = {
    .name = "serve",
    .summary = "Offer the guards to other programs over HTTP",
    .options = options,
    .shared = TAKES_ALL & ~TAKES_TOOLS,
    .run = run,
};
