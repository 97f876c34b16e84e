#include "cli/log/records.h"
#include "os/settings_file.h"
#include "ui/inspector/inspector.h"

static ExitStatus inspect(Store *store, const Settings *settings) {
    Loop *loop = loop_new();
    Error error = {0};
    Terminal *terminal = terminal_open(loop, &error);
    if (terminal) {
        inspector_open(terminal, store, settings);
        terminal_run(terminal);
        terminal_close(terminal);
    }
    loop_free(loop);
    return error.message ? command_fail(EXIT_USAGE, &error) : EXIT_DONE;
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    Settings *settings = settings_load(arguments_value(arguments, "config"), &error);
    if (!settings)
        return command_fail(EXIT_USAGE, &error);
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (store)
        status = inspect(store, settings);
    store_close(store);
    settings_free(settings);
    return status;
}

const Command inspect_command = {
    .name = "inspect",
    .summary = "browse the verdicts, the repairs and their totals, full screen",
    .shared = TAKES_CONFIG | TAKES_DB,
    .run = run,
};
