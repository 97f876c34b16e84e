#include "tools/file/undo.h"
#include "base/printable.h"
#include "cli/command.h"

static ExitStatus run_undo(const Arguments *arguments) {
    Error error = {0};
    const char *folder = arguments_value(arguments, "workspace");
    Workspace workspace;
    const bool has_workspace = workspace_open(&workspace, folder ? folder : ".", &error);
    Store *store = has_workspace ? store_open(arguments_value(arguments, "db"), &error) : NULL;
    char *words = store ? undo_last(&workspace, store, &error) : NULL;
    store_close(store);
    workspace_close(&workspace);
    if (!words)
        return command_fail(has_workspace ? EXIT_FAILED : EXIT_USAGE, &error);
    printable_printf(stdout, "%s\n", words);
    free(words);
    return EXIT_DONE;
}

const Command undo_command = {
    .name = "undo",
    .summary = "take back the last turn's changes to this workspace",
    .shared = TAKES_DB | TAKES_WORKSPACE,
    .run = run_undo,
};
