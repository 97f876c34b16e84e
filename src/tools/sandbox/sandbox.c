#include "tools/sandbox/sandbox.h"

#include <pthread.h>

#include "os/worker.h"
#include "tools/sandbox/git/config.h"
#include "tools/sandbox/toolchains.h"
#include "tools/sandbox/view.h"

// Bubblewrap takes 9,000 arguments at most.
enum { SANDBOX_MOUNT_LIMIT = 1200 };

struct Sandbox {
    const Settings *settings;
    const Workspace *workspace;
    View *view;
    Worker *warm_up;
    atomic_bool stops_warm_up;

    pthread_mutex_t checking; // for the next four
    atomic_bool is_checked;
    Availability availability;
    Buffer filter;
    Strings variables;
};

Sandbox *sandbox_new(const Settings *settings, const Workspace *workspace) {
    Sandbox *sandbox = xcalloc(1, sizeof *sandbox);
    *sandbox = (Sandbox){settings, workspace, view_new(settings, workspace),
                         .filter = buffer_make(64 * KIB)};
    pthread_mutex_init(&sandbox->checking, NULL);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox)
        return;
    sandbox_end_warm_up(sandbox);
    pthread_mutex_destroy(&sandbox->checking);
    view_free(sandbox->view);
    strings_free(&sandbox->variables);
    buffer_free(&sandbox->filter);
    error_clear(&sandbox->availability.cause);
    free(sandbox);
}

const Availability *sandbox_availability(Sandbox *sandbox) {
    pthread_mutex_lock(&sandbox->checking);
    if (!sandbox->is_checked) {
        sandbox->availability = availability_check(sandbox->workspace->root, &sandbox->filter);
        Strings keys = {0};
        settings_key_variables(sandbox->settings, &keys);
        sandbox->variables = toolchains_variables(&keys);
        strings_free(&keys);
    }
    sandbox->is_checked = true;
    pthread_mutex_unlock(&sandbox->checking);
    return &sandbox->availability;
}

bool sandbox_knows_availability(const Sandbox *sandbox) {
    return sandbox->is_checked;
}

static void look_ahead(void *context) {
    Sandbox *sandbox = context;
    Mounts mounts = {0};
    if (!sandbox_availability(sandbox)->cause.message)
        view_list_mounts(sandbox->view, &sandbox->stops_warm_up, &mounts);
    mounts_free(&mounts);
}

static void forget_warm_up(void *context) {
    ((Sandbox *)context)->warm_up = NULL;
}

void sandbox_warm_up(Sandbox *sandbox, Loop *loop) {
    if (!sandbox->warm_up)
        sandbox->warm_up = worker_start(loop, look_ahead, forget_warm_up, sandbox);
}

void sandbox_end_warm_up(Sandbox *sandbox) {
    sandbox->stops_warm_up = true;
    worker_join(sandbox->warm_up);
    sandbox->warm_up = NULL;
    sandbox->stops_warm_up = false;
}

// Bubblewrap makes a mount point that is missing, which would then be a change in the draft.
static bool has_mount_point(const Draft *draft, const Workspace *workspace, const Mount *mount) {
    const char *path = path_below(workspace->root, mount->path);
    const Workspace *layer = path ? draft_layer(draft, workspace, path) : workspace;
    if (layer == workspace || mount->kind == MOUNT_DRAFT || mount->kind == MOUNT_SCRATCH)
        return true;
    char *own = layer ? workspace_absolute(layer, path) : NULL;
    struct stat drafted;
    struct stat real;
    const bool same_kind = own && lstat(own, &drafted) == 0 && lstat(mount->path, &real) == 0 &&
                           (drafted.st_mode & S_IFMT) == (real.st_mode & S_IFMT);
    free(own);
    return same_kind;
}

static void drop_deleted(const Draft *draft, const Workspace *workspace, Mounts *mounts) {
    Mounts kept = {0};
    for (size_t i = 0; i < mounts->count; i++) {
        const Mount *mount = &mounts->items[i];
        if (has_mount_point(draft, workspace, mount))
            mounts_add(&kept, mount->kind, mount->path, mount->text);
    }
    mounts_free(mounts);
    *mounts = kept;
}

static void filter_git_settings(Mounts *mounts) {
    for (size_t i = 0; i < mounts->count; i++)
        if (mounts->items[i].kind == MOUNT_TEXT)
            mounts->items[i].text = git_read_config(mounts->items[i].path, CONFIG_IN_PLACE);
}

bool sandbox_prepare(Sandbox *sandbox, const Draft *draft, const atomic_bool *stop, Launch *launch,
                     Error *error) {
    const Workspace *workspace = sandbox->workspace;
    *launch = (Launch){.workspace = workspace->root,
                       .upper = draft_upper(draft),
                       .work = draft_work(draft),
                       .variables = &sandbox->variables,
                       .filter = buffer_str(&sandbox->filter),
                       .limits = &sandbox->settings->sandbox};
    view_list_mounts(sandbox->view, stop, &launch->mounts);
    drop_deleted(draft, workspace, &launch->mounts);
    mounts_arrange(&launch->mounts);
    filter_git_settings(&launch->mounts);
    if (launch->mounts.count > SANDBOX_MOUNT_LIMIT)
        return FAIL(error,
                    "the sandbox would have to hide more than its limit of %d private files; use a "
                    "smaller workspace, or name their folder under private_files",
                    SANDBOX_MOUNT_LIMIT);
    return !*stop || FAIL(error, "it was cancelled");
}
