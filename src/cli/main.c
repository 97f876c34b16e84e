#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/printable.h"
#include "cli/arguments.h"
#include "cli/help.h"

extern const Command chat_command, ask_command, check_command, log_command, stats_command,
    inspect_command, why_command, export_command, undo_command, history_command, models_command,
    remember_command, memory_command, doctor_command, demo_command, serve_command, bench_command,
    completions_command;

const Command *const commands[] = {
    &chat_command,
    &ask_command,
    &check_command,
    &log_command,
    &stats_command,
    &inspect_command,
    &why_command,
    &history_command,
    &export_command,
    &undo_command,
    &remember_command,
    &memory_command,
    &models_command,
    &doctor_command,
    &demo_command,
    &serve_command,
    &bench_command,
    &completions_command,
    NULL,
};

static const Command *find_command(const char *name) {
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

static ExitStatus run(char **words) {
    const bool is_named = words[0] && words[0][0] != '-';
    const Command *command = is_named ? find_command(words[0]) : commands[0];
    Error error = {0};
    if (!command) {
        error_set(&error, "there is no command \"%s\"; see chaperone --help", words[0]);
        return command_fail(EXIT_USAGE, &error);
    }
    Arguments *arguments = arguments_parse(command, words + is_named, &error);
    if (!arguments)
        return command_fail(EXIT_USAGE, &error);

    ExitStatus status = EXIT_DONE;
    if (arguments_has(arguments, "help"))
        help_print(command);
    else if (arguments_has(arguments, "version"))
        puts("chaperone " CHAPERONE_VERSION);
    else
        status = command->run(arguments);
    arguments_free(arguments);
    return status;
}

// A file or socket must never take the place of a standard stream that was closed. The stand-in
// reads as empty, and refuses writes.
static void occupy_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

// By itself cJSON would leave out what it has no memory for, and a message would go without its
// text.
static void *allocate(size_t size) {
    return xrealloc(NULL, size, 1);
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
    // A thread's heap otherwise grows a page at a time, with a system call for each.
    mallopt(M_TOP_PAD, MIB);
#endif
    occupy_standard_streams();
    // Only the character set follows the locale: numbers in JSON and SQL must not.
    setlocale(LC_CTYPE, "");
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
    const ExitStatus status = run(argv + (argc > 0));
    if (fflush(stdout) == 0 && !ferror(stdout)) {
#ifndef __SANITIZE_ADDRESS__
        // Only the leak checker needs the exit handlers, and the TLS libraries' are slow.
        _Exit((int)status);
#endif
        return (int)status;
    }
    if (errno != EPIPE)
        printable_printf(stderr, "chaperone: cannot write the output: %s\n", strerror(errno));
    return EXIT_FAILED;
}
