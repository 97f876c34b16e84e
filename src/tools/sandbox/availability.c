#include "tools/sandbox/availability.h"

#include <errno.h>
#ifdef __linux__
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

#include "os/child.h"
#include "os/file.h"
#include "tools/draft/draft.h"
#include "tools/sandbox/mounts.h"
#include "tools/sandbox/syscalls.h"

enum { TRIAL_TIME_LIMIT_MS = 5000 };

#define INSTALL_CURE "Install bubblewrap 0.11 or later, from your system's packages or conda-forge."

static Availability unavailable(const char *cause, const char *cure) {
    return (Availability){{xstrdup(cause)}, cure};
}

static bool apparmor_restricts_namespaces(void) {
    Buffer value = buffer_make(KIB);
    file_read("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", &value, NULL);
    const bool restricts = buffer_text(&value)[0] == '1';
    buffer_free(&value);
    return restricts;
}

static Availability explain(Str complaint) {
    if (str_contains(complaint, STR("Unknown option")))
        return unavailable("bubblewrap is too old to mount an overlay", INSTALL_CURE);
    Availability result = {0};
    error_set(&result.cause, "bubblewrap failed (%.*s)",
              STR_ARGS(str_slice(complaint, 0, str_find(complaint, STR("\n")))));
    if (str_contains(complaint, STR("overlay")))
        result.cure = "Use a workspace that has no other mount inside it, on Linux 5.11 or later.";
    else if (apparmor_restricts_namespaces())
        result.cure = "AppArmor denies it user namespaces. Install apparmor-profiles, and enable "
                      "its profile bwrap-userns-restrict.";
    else
        result.cure = "It needs user namespaces: set the sysctl user.max_user_namespaces above 0, "
                      "or in a container, allow them and an unmasked /proc.";
    return result;
}

// The draft's folder may not exist yet.
static bool storage_can_be_mounted(void) {
#ifdef __linux__
    char *path = draft_storage();
    struct statfs system = {0};
    for (char *slash; statfs(path, &system) != 0 && (slash = strrchr(path, '/')) != NULL;)
        slash[slash == path && slash[1] ? 1 : 0] = '\0';
    free(path);
    return system.f_type != OVERLAYFS_SUPER_MAGIC && system.f_type != NFS_SUPER_MAGIC &&
           system.f_type != ECRYPTFS_SUPER_MAGIC;
#else
    return false;
#endif
}

static Availability try_bubblewrap(const char *workspace) {
    Strings command = {0};
    arguments_add(&command, "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / "
                            "--proc /proc --overlay-src");
    strings_add(&command, str(workspace));
    arguments_add(&command, "--tmp-overlay");
    strings_add(&command, str(workspace));
    arguments_add(&command, "/bin/sh -c :");
    const ChildSetup setup = {.command = &command,
                              .bare = true,
                              .merge_errors = true,
                              .time_limit_ms = TRIAL_TIME_LIMIT_MS};
    Buffer output = buffer_make(4 * KIB);
    Availability result = {0};
    const int status = child_run(&setup, &output, &result.cause);
    if (status < 0 && errno == ENOENT) {
        error_set(&result.cause, "bubblewrap is not installed");
        result.cure = INSTALL_CURE;
    } else if (status > 0) {
        error_clear(&result.cause);
        result = explain(buffer_str(&output));
    }
    buffer_free(&output);
    strings_free(&command);
    return result;
}

Availability availability_check(const char *workspace, Buffer *filter) {
    Availability result = {0};
    if (!syscalls_compile_filter(filter, &result.cause))
        return result;
    result = try_bubblewrap(workspace);
    if (result.cause.message || storage_can_be_mounted())
        return result;
    return unavailable(
        "the draft is kept on a file system that an overlay cannot write to",
        "Set XDG_DATA_HOME to a folder on a local disk, or on a container's volume.");
}
