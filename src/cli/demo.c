#include <unistd.h>

#include "cli/command.h"
#include "os/settings_file.h"
#include "ui/demo/demo.h"

static ExitStatus run(const Arguments *arguments) {
    const bool plain =
        arguments_has(arguments, "plain") || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);
    const char *settings_file = arguments_value(arguments, "with");
    Error error = {0};
    Settings *settings = settings_file ? settings_load(settings_file, &error) : NULL;
    if (settings_file && !settings)
        return command_fail(EXIT_USAGE, &error);
    settings_free(settings);

    Loop *loop = loop_new();
    Demo *demo = demo_open(loop, settings_file, &error);
    const bool shown = demo && (plain ? demo_print : demo_show_on_screen)(demo, loop, &error);
    demo_close(demo);
    loop_free(loop);
    return shown ? EXIT_DONE : command_fail(EXIT_FAILED, &error);
}

static const Option options[] = {
    {"plain", NULL, "print the tour, with no screen", 0},
    {"with", "FILE", "play it under these settings, not the shipped ones", 0},
    {0},
};

const Command demo_command = {
    .name = "demo",
    .summary = "a guided tour of the guards, with no model",
    .options = options,
    .run = run,
};
