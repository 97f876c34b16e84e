#include "cli/log/records.h"
#include "os/settings_file.h"
#include "ui/inspector/report.h"

static ExitStatus explain(const Arguments *arguments, const Settings *settings, RowId id) {
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    Error error = {0};
    Inquiry *inquiry = inquiry_new(store, id, &error);
    if (!inquiry)
        return records_close(store, false, &error);
    Explanation explanation = explain_verdict(inquiry, settings, NULL);
    inquiry_free(inquiry);
    const Report report = {.store = store,
                           .settings = settings,
                           .verdict = id,
                           .explanation = &explanation,
                           .whole = arguments_has(arguments, "whole"),
                           .width = records_width(SIZE_MAX)};
    Lines lines = {0};
    const bool ok = report_layout(&report, &lines, &error);
    explanation_free(&explanation);
    records_print(&lines);
    return records_close(store, ok, &error);
}

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    RowId id = 0;
    Settings *settings = arguments_id(arguments, &id, &error)
                             ? settings_load(arguments_value(arguments, "config"), &error)
                             : NULL;
    if (!settings)
        return command_fail(EXIT_USAGE, &error);
    const ExitStatus status = explain(arguments, settings, id);
    settings_free(settings);
    return status;
}

static const Option options[] = {
    {"whole", NULL, "do not shorten long messages, arguments and outputs", 0},
    {0},
};

const Command why_command = {
    .name = "why",
    .operands = "ID",
    .summary = "explain a verdict, and how to have it go otherwise",
    .options = options,
    .shared = TAKES_CONFIG | TAKES_DB,
    .run = run,
};
