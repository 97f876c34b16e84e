// The supervisor makes only async-signal-safe calls, since libcurl resolves names in threads.
#include "os/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"

extern char **environ;

enum { LINE = 3, SIGNAL_COUNT = 65, FOREVER = -1 };

static int highest_descriptor(void) {
    DIR *open_ones = opendir("/dev/fd");
    if (!open_ones)
        return FD_SETSIZE;
    long highest = 0;
    for (const struct dirent *entry; (entry = readdir(open_ones)) != NULL;) {
        const long number = strtol(entry->d_name, NULL, 10);
        highest = number > highest ? number : highest;
    }
    closedir(open_ones);
    return (int)highest;
}

// Leaves the child's streams as 0 to 2, the line as 3, and nothing else.
static void arrange_descriptors(const SupervisorSetup *orders, int highest) {
    int copies[] = {orders->streams[0], orders->streams[1], orders->streams[2], orders->line};
    for (int i = 0; i <= LINE; i++)
        copies[i] = fcntl(copies[i], F_DUPFD, LINE + 1);
    for (int i = 0; i <= LINE; i++) {
        dup2(copies[i], i);
        close(copies[i]);
    }
    for (int descriptor = LINE + 1; descriptor <= highest; descriptor++)
        close(descriptor);
    fcntl(LINE, F_SETFD, FD_CLOEXEC);
}

static void report(int descriptor, int number) {
    // If nobody listens any more, there is nobody to tell.
    const ssize_t ignored = write(descriptor, &number, sizeof number);
    (void)ignored;
}

static _Noreturn void become_child(const SupervisorSetup *orders, int failures) {
#ifdef __linux__
    if (!orders->detached)
        prctl(PR_SET_PDEATHSIG, SIGKILL); // in case the supervisor is killed together with us
#endif
    for (int number = 1; number < SIGNAL_COUNT; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (orders->task) {
        close(failures);
        close(LINE);
        _exit(orders->task(orders->context));
    }
    environ = orders->variables;
    if (!orders->folder || chdir(orders->folder) == 0)
        execvp(orders->arguments[0], orders->arguments);
    report(failures, errno);
    _exit(127);
}

// Returns errno from starting it, or 0.
static int start_child(const SupervisorSetup *orders, pid_t *child) {
    int failures[2];
    if (pipe(failures) != 0)
        return errno;
    fcntl(failures[0], F_SETFD, FD_CLOEXEC);
    fcntl(failures[1], F_SETFD, FD_CLOEXEC);
    *child = fork();
    if (*child < 0)
        return errno;
    if (*child == 0)
        become_child(orders, failures[1]);
    close(failures[1]);
    int failure = 0;
    return read(failures[0], &failure, sizeof failure) > 0 ? failure : 0;
}

static void wake(int number) {
    (void)number;
}

// True once the child has ended. FOREVER lasts until the line closes.
static bool await_child(pid_t child, int wait_ms, int *status) {
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    const int64_t deadline = clock_steady_ms() + wait_ms;
    while (waitpid(child, status, WNOHANG) != child) {
        const int64_t left = deadline - clock_steady_ms();
        const struct timespec wait = {.tv_nsec = left > 0 ? (long)left * 1000000 : 0};
        fd_set line;
        FD_ZERO(&line);
        FD_SET(LINE, &line);
        const int woken = wait_ms == FOREVER ? pselect(LINE + 1, &line, NULL, NULL, NULL, &others)
                                             : pselect(0, NULL, NULL, NULL, &wait, &others);
        if (woken >= 0 || errno != EINTR)
            return false;
    }
    return true;
}

static void keep(const SupervisorSetup *orders) {
    const struct sigaction action = {.sa_handler = wake};
    sigaction(SIGCHLD, &action, NULL);
    pid_t child = -1;
    const int failure = start_child(orders, &child);
    for (int stream = 0; stream < LINE; stream++)
        close(stream);
    report(LINE, failure);
    if (failure)
        return;

    int status = 0;
    if (await_child(child, FOREVER, &status)) {
        report(LINE, status);
    } else if (!orders->detached && !(orders->ends_with_input &&
                                      await_child(child, SUPERVISOR_INPUT_GRACE_MS, &status))) {
        kill(0, SIGTERM);
        if (!await_child(child, SUPERVISOR_SIGNAL_GRACE_MS, &status)) {
            kill(child, SIGKILL);
            await_child(child, SUPERVISOR_SIGNAL_GRACE_MS, &status);
        }
    }
}

pid_t supervisor_start(const SupervisorSetup *orders) {
    const int highest = highest_descriptor();
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before); // they stay blocked in the supervisor
    const pid_t supervisor = fork();
    if (supervisor == 0) {
        // Without a group of its own, signalling "the group" would hit chaperone.
        if (setsid() < 0)
            _exit(1);
        arrange_descriptors(orders, highest);
        keep(orders);
        if (!orders->detached)
            kill(0, SIGKILL);
        _exit(0);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return supervisor;
}
