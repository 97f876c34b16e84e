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
} rescue;

static void restore_and_die(int number) {
    file_write_descriptor(STDOUT_FILENO, rescue.reset);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue.settings);
    rescue_disarm();
    raise(number);
}

void rescue_arm(const char *reset) {
    tcgetattr(STDIN_FILENO, &rescue.settings);
    rescue.reset = str(reset);
    const struct sigaction action = {.sa_handler = restore_and_die};
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &action, &rescue.earlier[i]);
}

void rescue_disarm(void) {
    for (size_t i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i], &rescue.earlier[i], NULL);
}
