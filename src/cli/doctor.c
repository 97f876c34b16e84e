#include <langinfo.h>
#include <locale.h>
#include <unistd.h>

#include "api/guard_model.h"
#include "base/clock.h"
#include "base/printable.h"
#include "cli/command.h"
#include "cli/meter.h"
#include "local/server.h"
#include "os/program.h"
#include "tools/mcp/catalog.h"
#include "tools/sandbox/availability.h"
#include "json/message_list.h"

// Below this, a document or a few tool results fill the context.
enum { ROOMY_CONTEXT = 8192 };
enum { TRIAL_TOKENS = 16 }; // the least that some providers take

typedef enum { FINE, NOTE, WRONG } Diagnosis;

typedef struct {
    Strings notices;
    size_t wrong;
    bool has_answer; // to what is being waited for
    Error refusal;   // of the trial request
} Report;

static void tell(Report *report, Diagnosis diagnosis, const char *topic, const char *format, ...)
    PRINTF_LIKE(4, 5);
static void tell(Report *report, Diagnosis diagnosis, const char *topic, const char *format, ...) {
    static const char *const marks[] = {[FINE] = "ok", [NOTE] = "note", [WRONG] = "WRONG"};
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    printable_printf(stdout, "%-5s  %-10s  %s\n", marks[diagnosis], topic, text);
    fflush(stdout);
    free(text);
    report->wrong += diagnosis == WRONG;
}

static void keep_notice(void *context, const char *text) {
    strings_add(&((Report *)context)->notices, str(text));
}

static void check_files(Report *report, const Engine *engine) {
    const char *path = engine_settings(engine)->path;
    tell(report, FINE, "settings", "%s%s",
         access(path, F_OK) == 0 ? "" : "the defaults; yours would go in ", path);
    tell(report, FINE, "log", "%s", store_path(engine_store(engine)));
}

static void note_connected(void *context) {
    ((Report *)context)->has_answer = true;
}

static void ignore_delta(void *context, Channel channel, Str text) {
    (void)context;
    (void)channel;
    (void)text;
}

static void take_trial(void *context, const CompletionEnd *end) {
    Report *report = context;
    report->has_answer = true;
    if (end->ending != ENDING_COMPLETE && end->ending != ENDING_TOKEN_LIMIT)
        error_set(&report->refusal, "%s%s%s", end->error, end->server_message ? ". It said: " : "",
                  str(end->server_message).data);
}

// A list of models may be public, or hold nothing that can be loaded.
static void check_reply(Report *report, Engine *engine, Loop *loop) {
    const Model *model = engine_model(engine);
    const bool was_loaded = model->loaded != CLAIM_NO;
    cJSON *messages = cJSON_CreateArray();
    message_list_add(messages, "system", "Be brief.");
    message_list_add(messages, "user", "Say hello.");
    const CompletionRequest request = {
        .model = model->name, .messages = messages, .sampling.max_tokens = TRIAL_TOKENS};
    const int64_t started = clock_steady_ms();
    if (!was_loaded)
        meter_show(NULL, &(Progress){.step = "Loading the model"});
    report->has_answer = false;
    completion_start(engine_client(engine), &request,
                     (CompletionSink){ignore_delta, take_trial, .context = report});
    cJSON_Delete(messages);
    loop_run_until(loop, &report->has_answer);
    meter_clear();
    if (report->refusal.message)
        tell(report, WRONG, "reply", "%s", report->refusal.message);
    else
        tell(report, FINE, "reply", "a trial request took %.1f s%s",
             (double)(clock_steady_ms() - started) / 1000, was_loaded ? "" : ", with loading");
    error_clear(&report->refusal);
    if (!was_loaded) {
        report->has_answer = false;
        engine_connect(engine);
        loop_run_until(loop, &report->has_answer);
    }
}

static void check_model(Report *report, const Engine *engine) {
    const Model *model = engine_model(engine);
    if (model->loaded == CLAIM_NO)
        tell(report, NOTE, "model", "%s is not loaded, so its first reply will be slow",
             model->name);
    else
        tell(report, FINE, "model", "%s", model->name);

    const size_t context = model->context ? model->context : engine_settings(engine)->context;
    if (context == 0)
        tell(report, NOTE, "context", "the server does not say; if you know, set server.context");
    else if (context < ROOMY_CONTEXT)
        tell(report, NOTE, "context",
             "only %zu tokens; for documents and tools, load the model with %d or more", context,
             ROOMY_CONTEXT);
    else
        tell(report, FINE, "context", "%zu tokens", context);

    if (engine_offers_tools(engine))
        tell(report, FINE, "tools", "offered");
    else
        tell(report, NOTE, "tools", "not offered, as %s",
             model->tool_use == CLAIM_NO
                 ? "the server says that the model has no support for them; --tools overrides that"
                 : "the persona or an option turns them off");
}

static void check_leak_guard(Report *report, const Engine *engine) {
    const char *layers = engine_leak_layers(engine);
    GuardModel *model = guard_model_find();
    Error error = {0};
    if (model && !guard_model_load(model, &error))
        tell(report, WRONG, "leak guard", "%s", error.message);
    else if (strcmp(layers, "off") == 0)
        tell(report, NOTE, "leak guard", "off, as leak.mode says");
    else if (strcmp(layers, "exact+words") == 0)
        tell(report, NOTE, "leak guard",
             "%s: it has no model, and misses most rewordings; run `chaperone models get guard`",
             layers);
    else
        tell(report, FINE, "leak guard", "%s%s", layers,
             strcmp(layers, "exact") == 0 ? " matches only" : "");
    error_clear(&error);
    guard_model_free(model);
}

static void check_server(Report *report, Engine *engine, Loop *loop) {
    static const char *const kinds[] = {[SERVER_OTHER] = "an OpenAI-compatible server",
                                        [SERVER_LM_STUDIO] = "LM Studio",
                                        [SERVER_LLAMA] = "llama-server",
                                        [SERVER_OLLAMA] = "Ollama"};
    command_await_connection(engine, loop);
    if (engine_connection(engine) != CONNECTION_NO_SERVER)
        tell(report, FINE, "server", "%s at %s", kinds[engine_models(engine)->server],
             llm_client_url(engine_client(engine)));
    if (engine_connection(engine) == CONNECTION_READY)
        check_reply(report, engine, loop);
    const Connection connection = engine_connection(engine);
    if (connection == CONNECTION_READY) {
        check_model(report, engine);
        check_leak_guard(report, engine);
    } else {
        tell(report, WRONG, connection == CONNECTION_NO_SERVER ? "server" : "model", "%s",
             engine_connection_error(engine));
    }
    for (size_t i = 0; i < report->notices.count; i++)
        tell(report, NOTE, "start-up", "%s", report->notices.items[i]);
}

static void check_mcp(Report *report, const Settings *settings) {
    Strings lines = {0};
    mcp_catalog_describe(settings, &lines);
    for (size_t i = 0; i < lines.count; i++)
        tell(report, NOTE, "mcp.json", "%s", lines.items[i]);
    strings_free(&lines);
}

static bool is_on_path(const char *program) {
    char *path = program_find(program);
    const bool found = path != NULL;
    free(path);
    return found;
}

static void check_sandbox(Report *report, const char *workspace) {
    Buffer filter = buffer_make(BUFFER_DERIVED);
    Availability found = availability_check(workspace, &filter);
    if (found.cause.message)
        tell(report, NOTE, "sandbox", "none, so each command needs a yes: %s. %s",
             found.cause.message, found.cure ? found.cure : "");
    else
        tell(report, FINE, "sandbox", "works in %s", workspace);
    error_clear(&found.cause);
    buffer_free(&filter);
}

static void check_machine(Report *report) {
    char *llama = local_find_program(NULL);
    tell(report, llama ? FINE : NOTE, "--local", "%s%s",
         llama ? "runs " : "needs llama-server; install llama.cpp", llama ? llama : "");
    free(llama);
    if (is_on_path("rg"))
        tell(report, FINE, "search", "ripgrep is installed");
    else
        tell(report, NOTE, "search", "search and find_files need rg; install ripgrep");
    if (is_on_path("git"))
        tell(report, FINE, "draft", "git is installed");
    else
        tell(report, NOTE, "draft", "cannot tell which files git ignores; install git");
    if (is_on_path("pdftotext"))
        tell(report, FINE, "PDF", "pdftotext is installed");
    else
        tell(report, NOTE, "PDF", "cannot be read without pdftotext; install poppler-utils");
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        tell(report, FINE, "locale", "UTF-8");
    else
        tell(report, NOTE, "locale", "not UTF-8; if your terminal is, set LANG=C.UTF-8");
}

static ExitStatus run_doctor(const Arguments *arguments) {
    Report report = {0};
    Error error = {0};
    Loop *loop = loop_new();
    const EngineOptions options = arguments_engine(arguments, FRONTEND_ASK);
    OpenFailure failure = OPEN_BAD_INPUT;
    const EngineSink sink = {note_connected, keep_notice, &report};
    Engine *engine = engine_open(loop, &options, sink, &failure, &error);
    const ExitStatus on_failure = !engine && failure == OPEN_BAD_INPUT ? EXIT_USAGE : EXIT_FAILED;
    if (engine) {
        check_files(&report, engine);
        check_server(&report, engine, loop);
        check_mcp(&report, engine_settings(engine));
        check_sandbox(&report, toolbox_workspace(engine_toolbox(engine)));
        engine_close(engine);
    } else {
        tell(&report, WRONG, failure == OPEN_NO_LOG ? "log" : "set-up", "%s", error.message);
    }
    check_machine(&report);
    error_clear(&error);
    strings_free(&report.notices);
    loop_free(loop);
    return report.wrong ? on_failure : EXIT_DONE;
}

const Command doctor_command = {
    .name = "doctor",
    .summary = "check the settings, the log, the server and the model, and say what to fix",
    .shared = TAKES_CONFIG | TAKES_DB | TAKES_WORKSPACE | TAKES_SERVER | TAKES_PROMPT | TAKES_TOOLS,
    .run = run_doctor,
};
