#include "tools/file/undo.h"
#include "base/printable.h"
#include "cli/command.h"

static ExitStatus run_undo(const Arguments *arguments) {
    Error error = {0};
    Store *store = store_open(arguments_value(arguments, "db"), &error);
    char *words = store ? undo_last(store, &error) : NULL;
    store_close(store);
    if (!words)
        return command_fail(EXIT_FAILED, &error);
    printable_printf(stdout, "%s\n", words);
    free(words);
    return EXIT_DONE;
}

const Command undo_command = {
    .name = "undo",
    .summary = "take back the last change that a tool made to a file",
    .shared = TAKES_DB,
    .run = run_undo,
};
