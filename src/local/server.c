#include "local/server.h"

#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/text.h"
#include "local/gguf.h"
#include "os/child.h"
#include "os/file.h"
#include "os/program.h"

#define LISTENING "listening on http://127.0.0.1:"
#define LINE_LIMIT (4 * KIB)

enum { TOKEN_BYTES = 24, HEALTH_EVERY_MS = 100, HEALTH_TIMEOUT_MS = 10000, QUOTE_LENGTH = 300 };

struct LocalServer {
    Loop *loop;
    Http *http;
    LocalSink sink;
    LocalState state;
    Error error;
    char *wanted, *program, *name, *url;
    size_t context;
    char token[2 * TOKEN_BYTES + 1];
    Timer timer;
    GgufDownload *download;
    Child *child;
    Buffer line;     // of its log
    char *complaint; // the line that best says why it ended
    HttpRequest *health;
};

char *local_find_program(Error *error) {
    char *path = program_find("llama-server");
    if (path)
        return path;
    path = file_cache_path("llama/bin/llama-server");
    if (access(path, X_OK) == 0)
        return path;
    free(path);
    error_set(error,
              "a local model needs llama-server, which is not on the PATH; install llama.cpp "
              "with `brew install llama.cpp`, with `conda install -c conda-forge llama.cpp`, "
              "or with `make run LOCAL=1` in chaperone's source");
    return NULL;
}

static void stop_waiting(LocalServer *server) {
    loop_stop_timer(server->loop, &server->timer);
    http_cancel(server->health);
    server->health = NULL;
}

static void enter(LocalServer *server, LocalState state) {
    stop_waiting(server);
    server->state = state;
    server->sink.changed(server->sink.context);
}

static void check_health(void *context);

static void health_checked(void *context, const HttpResponse *response) {
    LocalServer *server = context;
    server->health = NULL;
    if (response->status == 200)
        enter(server, LOCAL_READY);
    else
        loop_start_timer(server->loop, &server->timer, HEALTH_EVERY_MS, check_health, server);
}

// Some builds listen before the model is loaded.
static void check_health(void *context) {
    LocalServer *server = context;
    char *url = xformat("%s/health", server->url);
    const HttpOptions options = {.url = url, .body_limit = MIB, .timeout_ms = HEALTH_TIMEOUT_MS};
    server->health =
        http_start(server->http, &options, (HttpSink){.ended = health_checked, .context = server});
    free(url);
}

// The first error names the cause, and those after it only what failed in turn. Once it serves, its
// log can quote a conversation, so nothing is kept.
static void read_line(LocalServer *server, const char *line) {
    const char *port = strstr(line, LISTENING);
    if (port && !server->url) {
        server->url = xformat("http://127.0.0.1:%lu", strtoul(port + strlen(LISTENING), NULL, 10));
        check_health(server);
    } else if (*line && !(server->complaint && strstr(server->complaint, "error"))) {
        free(server->complaint);
        server->complaint = text_excerpt(str(line), QUOTE_LENGTH);
    }
}

static void take_log(void *context, Str bytes) {
    LocalServer *server = context;
    while (server->state == LOCAL_STARTING && buffer_complete_line(&server->line, &bytes)) {
        read_line(server, buffer_text(&server->line));
        buffer_truncate(&server->line, 0);
    }
}

static void take_end(void *context, const ChildEnd *end) {
    LocalServer *server = context;
    if (server->state == LOCAL_READY)
        error_set(&server->error,
                  "llama-server %s; if memory ran out, try a smaller model or "
                  "--context",
                  end->words);
    else
        error_set(&server->error, "llama-server could not load %s: it %s%s%s", server->name,
                  end->words, server->complaint ? ", saying: " : "", str(server->complaint).data);
    enter(server, LOCAL_FAILED);
}

static bool make_token(LocalServer *server) {
    unsigned char bytes[TOKEN_BYTES];
    if (getentropy(bytes, sizeof bytes) != 0)
        return FAIL(&server->error, "the system gives no random bytes for a token");
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(server->token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

static void add_option(Strings *command, const char *name, const char *value) {
    if (value) {
        strings_add(command, str(name));
        strings_add(command, str(value));
    }
}

static void run(LocalServer *server, const char *path) {
    server->name = gguf_name(path);
    char *projector = gguf_projector(path);
    char *context = xformat("%zu", server->context);
    Strings command = {0};
    strings_add(&command, str(server->program));
    add_option(&command, "--model", path);
    add_option(&command, "--mmproj", projector);
    add_option(&command, "--alias", server->name);
    add_option(&command, "--host", "127.0.0.1");
    add_option(&command, "--port", "0");
    add_option(&command, "--ctx-size", context);
    strings_add(&command, STR("--jinja"));
    // Every user of the machine can read a command line.
    Strings variables = {0};
    strings_addf(&variables, "LLAMA_API_KEY=%s", server->token);
    const ChildSetup setup = {.command = &command,
                              .variables = &variables,
                              .merge_errors = true,
                              .heard = take_log,
                              .ended = take_end,
                              .context = server};
    server->child = child_start(server->loop, &setup, &server->error);
    char *step = xformat("Loading %s", server->name);
    if (server->child)
        server->sink.progress(server->sink.context, &(Progress){.step = step});
    else
        enter(server, LOCAL_FAILED);
    free(step);
    strings_free(&variables);
    strings_free(&command);
    free(context);
    free(projector);
}

static void pass_progress(void *context, const Progress *progress) {
    const LocalServer *server = context;
    server->sink.progress(server->sink.context, progress);
}

static void downloaded(void *context, const char *error) {
    LocalServer *server = context;
    server->download = NULL;
    char *path = error ? NULL : gguf_find(server->wanted);
    if (path) {
        run(server, path);
    } else {
        error_set(&server->error, "%s", error ? error : "the model was removed as it arrived");
        enter(server, LOCAL_FAILED);
    }
    free(path);
}

static void begin(void *context) {
    LocalServer *server = context;
    server->program = local_find_program(&server->error);
    char *path = gguf_find(server->wanted);
    if (!server->program || !make_token(server) ||
        (!path && !gguf_check_name(server->wanted, &server->error)))
        enter(server, LOCAL_FAILED);
    else if (path)
        run(server, path);
    else
        server->download = gguf_download(server->http, server->wanted,
                                         (ProgressSink){pass_progress, downloaded, server});
    free(path);
}

LocalServer *local_start(Loop *loop, const char *model, size_t context, LocalSink sink) {
    LocalServer *server = xcalloc(1, sizeof *server);
    *server = (LocalServer){.loop = loop,
                            .http = http_new(loop),
                            .sink = sink,
                            .wanted = model ? xstrdup(model) : gguf_usual(),
                            .context = context ? context : gguf_default()->context,
                            .line = buffer_make(LINE_LIMIT)};
    loop_start_timer(loop, &server->timer, 0, begin, server);
    return server;
}

void local_stop(LocalServer *server) {
    if (!server)
        return;
    stop_waiting(server);
    gguf_cancel(server->download);
    child_free(server->child);
    http_free(server->http);
    buffer_free(&server->line);
    error_clear(&server->error);
    free(server->complaint);
    free(server->wanted);
    free(server->program);
    free(server->name);
    free(server->url);
    free(server);
}

void local_listen(LocalServer *server, LocalSink sink) {
    server->sink = sink;
}

bool local_runs(const LocalServer *server, const char *model) {
    return strcmp(model, server->wanted) == 0 || str_is(str(model), server->name);
}

LocalState local_state(const LocalServer *server) {
    return server->state;
}

const char *local_error(const LocalServer *server) {
    return server->error.message;
}

const char *local_url(const LocalServer *server) {
    return server->url;
}

const char *local_token(const LocalServer *server) {
    return server->token;
}

const char *local_model(const LocalServer *server) {
    return server->name;
}
