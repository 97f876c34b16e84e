#include <stdio.h>

#include "cli/log/records.h"
#include "store/report/export.h"

static ExitStatus run(const Arguments *arguments) {
    Error error = {0};
    RowId id = 0;
    if (!arguments_id(arguments, &id, &error)) {
        error_set(&error, "%s; `chaperone history` lists the conversations", error.message);
        return command_fail(EXIT_USAGE, &error);
    }
    ExitStatus status = EXIT_DONE;
    Store *store = records_open(arguments, &status);
    if (!store)
        return status;
    const ExportForm form = arguments_has(arguments, "json") ? EXPORT_JSON : EXPORT_MARKDOWN;
    Buffer text = buffer_make(BUFFER_DERIVED);
    const bool ok = export_conversation(store, id, form, &text, &error);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    return records_close(store, ok, &error);
}

static const Option options[] = {
    {"json", NULL, "one JSON object instead", 0},
    {0},
};

const Command export_command = {
    .name = "export",
    .operands = "ID",
    .summary = "print a conversation as Markdown",
    .options = options,
    .shared = TAKES_DB,
    .run = run,
};
