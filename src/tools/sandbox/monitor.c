#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): memfd_create, pipe2, prlimit
#include "tools/sandbox/monitor.h"

#ifdef __linux__
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "os/file.h"
#include "os/folder.h"

#define SCRATCH_BYTES (2048 * MIB)
#define DISK_RESERVE (128 * MIB)
#define MEASURE_AFTER_BYTES (512 * KIB)
enum { TICK_MS = 40, THREADS_PER_PROCESS = 4, NOT_STARTED = 125 };

typedef struct {
    const Launch *launch;
    pid_t bubblewrap, init; // `init` is the sandbox's first process, whose end ends all the others
    int init_handle;        // a pidfd, which no later process can inherit as an id can
    int mounts;             // the sandbox's mount namespace, which lasts while this is open
    FILE *status;           // bubblewrap's reports, a line of JSON each
    // The draft is measured only once the disk has filled up by enough to matter.
    size_t disk_free, disk_filled, draft_bytes;
    int64_t measure_at;
    char *stopped; // why
} Monitor;

static int open_text(Str text) {
    const int descriptor = memfd_create("text", 0);
    const bool ok = file_write_descriptor(descriptor, text) && lseek(descriptor, 0, SEEK_SET) == 0;
    return ok ? descriptor : -1;
}

static void add_descriptor(Strings *arguments, const char *option, int descriptor) {
    fcntl(descriptor, F_SETFD, 0);
    strings_add(arguments, str(option));
    strings_addf(arguments, "%d", descriptor);
}

static Strings make_arguments(const Launch *launch, int status, int gate) {
    Strings arguments = {0};
    arguments_add(&arguments, "bwrap --unshare-all --unshare-user --disable-userns --cap-drop ALL "
                              "--new-session --die-with-parent");
    add_descriptor(&arguments, "--json-status-fd", status);
    add_descriptor(&arguments, "--block-fd", gate);
    add_descriptor(&arguments, "--seccomp", open_text(launch->filter));
    const MountOptions options = {launch->upper, launch->work, SCRATCH_BYTES, open_text};
    mounts_arguments(&launch->mounts, &options, &arguments);
    arguments_add(&arguments, "--chdir");
    strings_add(&arguments, str(launch->workspace));
    arguments_add(&arguments, "-- /bin/sh -c --");
    strings_add(&arguments, str(launch->command));
    LIST_PUSH(arguments, NULL);
    return arguments;
}

// Returns errno, or 0. The variables are bubblewrap's too, as a command can read those in /proc.
static int spawn(Monitor *monitor, int status, int gate) {
    const Strings *given = monitor->launch->variables;
    char **variables = xcalloc(given->count + 1, sizeof *variables);
    memcpy(variables, given->items, given->count * sizeof *variables);
    Strings arguments = make_arguments(monitor->launch, status, gate);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int failure = posix_spawnp(&monitor->bubblewrap, arguments.items[0], &actions,
                                     &attributes, arguments.items, variables);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    strings_free(&arguments);
    free(variables);
    return failure;
}

// The number after `key` in bubblewrap's next report, or -1.
static long read_report(const Monitor *monitor, const char *key) {
    char line[1024];
    const char *found = fgets(line, sizeof line, monitor->status) ? strstr(line, key) : NULL;
    return found ? strtol(found + strlen(key), NULL, 10) : -1;
}

// Set from here, the kernel counts only the sandbox's threads. It does not bind root, so the
// processes are counted too.
static void limit_init(const Monitor *monitor) {
    const SandboxSettings *limits = monitor->launch->limits;
    const rlim_t threads = limits->max_processes * THREADS_PER_PROCESS;
    prlimit(monitor->init, RLIMIT_NPROC, &(struct rlimit){threads, threads}, NULL);
    // One block more, so that a file that reaches it counts as past the limit.
    const rlim_t bytes = limits->max_draft_bytes + 4 * KIB;
    prlimit(monitor->init, RLIMIT_FSIZE, &(struct rlimit){bytes, bytes}, NULL);
    prlimit(monitor->init, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL);
}

// Returns errno, or 0. The command waits at the gate until its limits are set.
static int start(Monitor *monitor) {
    int status[2];
    int gate[2];
    if (pipe2(status, O_CLOEXEC) != 0 || pipe2(gate, O_CLOEXEC) != 0)
        return errno;
    const int failure = spawn(monitor, status[1], gate[0]);
    close(status[1]);
    monitor->status = failure ? NULL : fdopen(status[0], "r");
    if (!monitor->status)
        return failure ? failure : errno;
    monitor->init = (pid_t)read_report(monitor, "\"child-pid\":");
    if (monitor->init > 0) {
        monitor->init_handle = (int)syscall(SYS_pidfd_open, monitor->init, 0);
        char *path = xformat("/proc/%d/ns/mnt", (int)monitor->init);
        monitor->mounts = open(path, O_RDONLY | O_CLOEXEC);
        free(path);
        limit_init(monitor);
    }
    close(gate[1]);
    return 0;
}

static size_t count_processes(const Monitor *monitor) {
    char *path = xformat("/proc/%d/root/proc", (int)monitor->init);
    DIR *entries = opendir(path);
    free(path);
    struct stat theirs;
    struct stat ours;
    // Until the mounts are made, that is still the host's /proc.
    const bool is_inside = entries && fstat(dirfd(entries), &theirs) == 0 &&
                           stat("/proc", &ours) == 0 && theirs.st_dev != ours.st_dev;
    size_t count = 0;
    for (const struct dirent *entry; is_inside && (entry = readdir(entries)) != NULL;)
        count += isdigit((unsigned char)entry->d_name[0]) != 0;
    if (entries)
        closedir(entries);
    return count;
}

static size_t measure(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return 0;
    size_t bytes = (size_t)status.st_blocks * 512;
    const int folder = S_ISDIR(status.st_mode) ? folder_open(parent, name) : -1;
    Strings names = {0};
    if (folder >= 0)
        folder_names(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        bytes += measure(folder, names.items[i]);
    strings_free(&names);
    folder_close(folder);
    return bytes;
}

// Returns whether the disk has filled up since the last look.
static bool look_at_disk(Monitor *monitor) {
    struct statvfs disk;
    if (!monitor->launch->upper || statvfs(monitor->launch->upper, &disk) != 0)
        return false;
    const size_t before = monitor->disk_free;
    monitor->disk_free = disk.f_bavail * disk.f_frsize;
    monitor->disk_filled += before - size_min(before, monitor->disk_free);
    return monitor->disk_free < before;
}

// Only a draft that grows is stopped, so that a command can still clean up one that is too large.
static void check_draft(Monitor *monitor, bool has_ended) {
    if (look_at_disk(monitor) && monitor->disk_free < DISK_RESERVE && !has_ended) {
        monitor->stopped = xstrdup("was stopped, as the disk is nearly full");
        return;
    }
    const int64_t begun = clock_steady_ms();
    if (monitor->disk_filled < MEASURE_AFTER_BYTES || (begun < monitor->measure_at && !has_ended))
        return;
    const size_t before = monitor->draft_bytes;
    const size_t limit = monitor->launch->limits->max_draft_bytes;
    monitor->draft_bytes = measure(AT_FDCWD, monitor->launch->upper);
    monitor->disk_filled = 0;
    monitor->measure_at = begun + 10 * (clock_steady_ms() - begun);
    if (monitor->draft_bytes > limit && (has_ended || monitor->draft_bytes > before))
        monitor->stopped = xformat("%s the draft past its limit of %zu MiB "
                                   "(sandbox.max_draft_mib); remove what is not needed",
                                   has_ended ? "left" : "was stopped for growing", limit / MIB);
}

static void check_limits(Monitor *monitor) {
    const size_t limit = monitor->launch->limits->max_processes;
    if (count_processes(monitor) > limit)
        monitor->stopped = xformat(
            "was stopped for running more than %zu processes (sandbox.max_processes)", limit);
    else
        check_draft(monitor, false);
}

// Returns once bubblewrap has ended, a limit is passed, or the supervisor asks for the end.
static void watch(Monitor *monitor, const sigset_t *signals) {
    const struct timespec tick = {.tv_nsec = TICK_MS * 1000000L};
    while (!monitor->stopped && waitpid(monitor->bubblewrap, NULL, WNOHANG) == 0) {
        const int number = sigtimedwait(signals, NULL, &tick);
        if (number == SIGTERM)
            monitor->stopped = xstrdup("was stopped");
        else if (number != SIGCHLD)
            check_limits(monitor);
    }
}

// When memory runs out, the kernel should end the command, not the model's server.
static void volunteer_for_oom_killer(void) {
    const int descriptor = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        file_write_descriptor(descriptor, STR("1000"));
        close(descriptor);
    }
}

// A folder may be in one overlay at a time. The lock lasts until the last one is unmounted.
static void lock_draft(const Launch *launch) {
    const int folder = launch->work ? folder_open(AT_FDCWD, launch->work) : -1;
    if (folder >= 0)
        flock(folder, LOCK_EX);
}

// Unmounting an overlay flushes the whole disk under it, which can take seconds. So the last
// reference, and the lock, go to a process that nobody waits for.
static void unmount_in_background(const Monitor *monitor) {
    int released[2];
    if (pipe(released) != 0)
        return;
    const pid_t heir = fork();
    if (heir == 0) {
        close(STDOUT_FILENO);
        close(STDERR_FILENO);
        close(released[1]);
        char none;
        const bool is_last = read(released[0], &none, 1) == 0;
        close(monitor->mounts);
        _exit(!is_last);
    }
    if (heir > 0)
        setpgid(heir, heir);
    close(monitor->mounts);
    close(released[1]);
}

int monitor_run(const Launch *launch) {
    lock_draft(launch);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    // Bubblewrap ends before its init process does, which then becomes our child.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    volunteer_for_oom_killer();

    Monitor monitor = {.launch = launch, .init_handle = -1, .mounts = -1, .draft_bytes = SIZE_MAX};
    look_at_disk(&monitor);
    const int failure = start(&monitor);
    if (failure) {
        dprintf(STDERR_FILENO, "could not start, as bwrap did not run: %s", strerror(failure));
        return NOT_STARTED;
    }
    watch(&monitor, &signals);
    syscall(SYS_pidfd_send_signal, monitor.init_handle, SIGKILL, NULL, 0);
    while (wait(NULL) > 0 || errno == EINTR)
        continue;

    const long code = read_report(&monitor, "\"exit-code\":");
    if (!monitor.stopped && code < 0)
        monitor.stopped = xstrdup("could not start in the sandbox");
    if (!monitor.stopped)
        check_draft(&monitor, true);
    if (monitor.stopped)
        dprintf(STDERR_FILENO, "%s", monitor.stopped);
    free(monitor.stopped);
    fclose(monitor.status);
    unmount_in_background(&monitor);
    return code < 0 ? NOT_STARTED : (int)code;
}

#else

// Never reached: without a filter there is no launch.
int monitor_run(const Launch *launch) {
    (void)launch;
    return EXIT_FAILURE;
}

#endif
