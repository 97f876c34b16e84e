#include "ui/term/crash_handler.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "os/file.h"

static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};

// A signal handler has no context, so what it needs is a global.
static struct {
    struct termios settings;
    Str reset;
    struct sigaction earlier[COUNT(crashes)];
} on_crash;

static void restore_and_die(int number) {
    file_write_descriptor(STDOUT_FILENO, on_crash.reset);
    tcsetattr(STDIN_FILENO, TCSANOW, &on_crash.settings);
    crash_handler_remove();
    raise(number);
}

void crash_handler_install(const char *reset) {
    tcgetattr(STDIN_FILENO, &on_crash.settings);
    on_crash.reset = str(reset);
    const struct sigaction action = {.sa_handler = restore_and_die};
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &action, &on_crash.earlier[i]);
}

void crash_handler_remove(void) {
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &on_crash.earlier[i], NULL);
}
