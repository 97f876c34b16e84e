#include "cli/log/records.h"
#include "ui/inspector/overview.h"

enum { PIPE_COLUMNS = 80 };

static void print_charts(const Overview *overview) {
    Lines lines = {0};
    overview_layout(overview, &lines, records_width(PIPE_COLUMNS));
    records_print(&lines);
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    int64_t since = 0;
    if (!records_since(arguments, &since, &error))
        return command_fail(EXIT_USAGE, &error);
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    Overview overview;
    const bool ok =
        overview_read(store, since, arguments_value(arguments, "model"), &overview, &error);
    if (ok && arguments_has(arguments, "json"))
        command_print_json(overview_json(&overview));
    else if (ok)
        print_charts(&overview);
    overview_free(&overview);
    return records_close(store, ok, &error);
}

static const Option options[] = {
    {"since", "TIME", "from then on: 30m, 2h, 7d, today, 2026-03-01", 0},
    {"model", "NAME", "of this model", 0},
    {"json", NULL, "one JSON object", 0},
    {0},
};

const Command stats_command = {
    .name = "stats",
    .summary = "total the verdicts, and the repairs by model",
    .options = options,
    .shared = TAKES_DB,
    .run = run,
};
