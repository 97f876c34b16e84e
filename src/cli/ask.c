#include <signal.h>

#include "base/path.h"
#include "chat/report.h"
#include "cli/ask_draft.h"
#include "cli/ask_input.h"
#include "cli/ask_output.h"
#include "cli/batch/batch.h"

typedef struct {
    const Arguments *arguments;
    Loop *loop;
    Engine *engine;
    Chat *chat;
    bool stopped; // by a signal, or by a reader that has gone
} Asking;

static void stop(void *context) {
    Asking *asking = context;
    asking->stopped = true;
    if (asking->chat)
        chat_cancel(asking->chat);
}

static AskForm form_of(const Arguments *arguments) {
    if (arguments_has(arguments, "json"))
        return ASK_JSON;
    if (arguments_has(arguments, "schema"))
        return ASK_VALUE;
    return arguments_has(arguments, "no-stream") ? ASK_WHOLE : ASK_STREAM;
}

static ExitStatus run_turn(Asking *asking, const AskInput *input) {
    AskOutput *output = ask_output_new(form_of(asking->arguments), NULL);
    AskDraft draft;
    asking->chat = ask_draft_is_wanted(asking->arguments)
                       ? ask_draft_open(&draft, asking->engine, asking->arguments, output)
                       : chat_new(asking->engine, ask_output_take, output);
    if (input->may_read)
        chat_grant_reading(asking->chat);
    chat_send(asking->chat, &input->request);
    while (chat_is_busy(asking->chat)) {
        loop_step(asking->loop);
        if (!ask_output_flush(output) && !asking->stopped)
            stop(asking);
    }
    const ExitStatus status = ask_output_status(output);
    chat_free(asking->chat);
    asking->chat = NULL;
    ask_output_free(output);
    return status;
}

// An MCP server that is down has no tools to list, so only a plain misspelling is refused.
static bool check_allowed(const Engine *engine, const Strings *allowed, Error *error) {
    const Settings *settings = engine_settings(engine);
    for (size_t i = 0; settings->mcp.count == 0 && i < allowed->count; i++) {
        const char *name = allowed->items[i];
        if (!settings_rule(settings, RULE_TOOL, name) &&
            !settings_rule(settings, RULE_MARKER, name))
            return FAIL(error, "--allow: there is no tool or marker \"%s\"", name);
    }
    return true;
}

static bool check_links(const Engine *engine, const Arguments *arguments, Error *error) {
    Strings paths = {0};
    arguments_all(arguments, "file", &paths);
    char *here = paths.count ? realpath(".", NULL) : NULL;
    bool ok = true;
    for (size_t i = 0; ok && here && i < paths.count; i++) {
        char *path = path_join(here, paths.items[i]);
        ok = private_files_check_link(toolbox_private_files(engine_toolbox(engine)), path, error);
        free(path);
    }
    free(here);
    strings_free(&paths);
    return ok;
}

static ExitStatus connect_and_run(Asking *asking, const AskInput *input, Error *error) {
    EngineOptions options = arguments_engine(asking->arguments, FRONTEND_ASK);
    options.no_tools = options.no_tools || input->schema;
    ExitStatus status = EXIT_USAGE;
    asking->engine = command_connect(asking->loop, &options, &status, error);
    if (!asking->engine || !check_allowed(asking->engine, &input->allowed, error) ||
        !check_links(asking->engine, asking->arguments, error))
        return status;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT(signals); i++)
        loop_on_signal(asking->loop, signals[i], stop, asking);
    return input->mode == ASK_ONCE
               ? run_turn(asking, input)
               : ask_batch_run(asking->loop, asking->engine, input, &asking->stopped);
}

static ExitStatus run(const Arguments *arguments) {
    Asking asking = {.arguments = arguments, .loop = loop_new()};
    AskInput input = {0};
    Error error = {0};
    ExitStatus status = EXIT_USAGE;
    if (ask_draft_check(arguments, &error) &&
        ask_input_read(&input, asking.loop, arguments, &error))
        status = connect_and_run(&asking, &input, &error);
    if (error.message && arguments_has(arguments, "json") && input.mode == ASK_ONCE)
        command_print_json(report_failure(error.message, arguments_has(arguments, "schema")));
    if (error.message)
        command_fail(status, &error);
    engine_close(asking.engine);
    ask_input_free(&input);
    loop_free(asking.loop);
    return status;
}

static const Option options[] = {
    {"file", "FILE", "attach a document, an image or a folder; repeatable", 'f'},
    {"encoding", "NAME", "of attached text that names none (default: UTF-8)", 0},
    {"in-parts", NULL, "read long documents a part at a time", 0},
    {"schema", "SCHEMA", "answer in JSON: a file, or name:string,age:integer", 0},
    {"retries", "N", "repair requests for a bad value (default: 3)", 0},
    {"fallback", "FILE", "the value to print if it stays bad", 0},
    {"allow", "TOOL", "say yes to this tool if the prompt asks for it", 0},
    {"allow-read", NULL, "allow reading the workspace, hidden files aside", 0},
    {"diff", NULL, "let the model work on a draft, and print that as a patch", 0},
    {"apply", NULL, "let the model work on a draft, and apply that", 0},
    {"each-line", NULL, "one turn and one JSON line for each input line", 0},
    {"each-row", NULL, "one turn for each row of CSV, with the answers as columns", 0},
    {"parallel", "N", "turns at once with either of those (default: 4)", 0},
    {"json", NULL, "print the reply and its verdicts as JSON", 0},
    {"no-stream", NULL, "print the answer only when it has ended", 0},
    {"no-stdin", NULL, "leave standard input alone", 0},
    {0},
};

const Command ask_command = {
    .name = "ask",
    .operands = "PROMPT",
    .summary = "ask one question, and print the answer",
    .options = options,
    .shared = TAKES_ALL,
    .run = run,
};
