#include "tools/sandbox/sandbox.h"

#include <unistd.h>

#include "guard/private_files.h"
#include "os/file.h"
#include "tools/sandbox/git/config.h"
#include "tools/sandbox/git/history.h"
#include "tools/sandbox/git/subfolder.h"
#include "tools/sandbox/scan.h"
#include "tools/sandbox/toolchains.h"

// Bubblewrap takes 9,000 arguments at most.
enum { SANDBOX_MOUNT_LIMIT = 1200 };

static const ScanRules whole_scan = {.depth = SIZE_MAX, .shows_history = true};
// A toolchain keeps its logins near its root. Deeper down are only the sample keys of packages.
static const ScanRules toolchain_scan = {.depth = 2};
static const ScanRules git_folder_scan = {.depth = SIZE_MAX, .is_git_folder = true};

static const struct {
    const char *path;
    size_t depth;
} system_folders[] = {
    {"/usr", 0},
    {"/bin", 0},
    {"/sbin", 0},
    {"/lib", 0},
    {"/lib32", 0},
    {"/lib64", 0},
    {"/etc", SIZE_MAX},
    {"/usr/local/etc", SIZE_MAX},
    {"/opt", 3},
    {"/nix/store", 0},
    {"/gnu/store", 0},
    {"/home/linuxbrew/.linuxbrew", 0},
    {"/sys/devices/system/cpu", 0},
};

struct Sandbox {
    const Settings *settings;
    const Workspace *workspace;
    bool is_checked;
    Availability availability;
    Buffer filter;
    Strings variables;
    LIST(Scan *) scans;
};

// One call of sandbox_prepare.
typedef struct {
    Sandbox *sandbox;
    const atomic_bool *stop;
    Mounts *mounts;
    char *home;
    Strings work_trees; // the folders in sight that hold a .git
    PrivateFiles *private_files;
} View;

Sandbox *sandbox_new(const Settings *settings, const Workspace *workspace) {
    Sandbox *sandbox = xcalloc(1, sizeof *sandbox);
    *sandbox = (Sandbox){settings, workspace, .filter = buffer_make(64 * KIB)};
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox)
        return;
    for (size_t i = 0; i < sandbox->scans.count; i++)
        scan_free(sandbox->scans.items[i]);
    free(sandbox->scans.items);
    strings_free(&sandbox->variables);
    buffer_free(&sandbox->filter);
    error_clear(&sandbox->availability.cause);
    free(sandbox);
}

const Availability *sandbox_availability(Sandbox *sandbox) {
    if (!sandbox->is_checked) {
        sandbox->availability = availability_check(sandbox->workspace->root, &sandbox->filter);
        Strings keys = {0};
        settings_key_variables(sandbox->settings, &keys);
        sandbox->variables = toolchains_variables(&keys);
        strings_free(&keys);
    }
    sandbox->is_checked = true;
    return &sandbox->availability;
}

// The first rules that a folder is scanned by stay.
static void scan(const View *view, const char *root, ScanRules rules, Mounts *found) {
    Sandbox *sandbox = view->sandbox;
    size_t i = 0;
    while (i < sandbox->scans.count && strcmp(scan_root(sandbox->scans.items[i]), root) != 0)
        i++;
    if (i == sandbox->scans.count)
        LIST_PUSH(sandbox->scans, scan_new(sandbox->settings, root, rules));
    scan_run(sandbox->scans.items[i], view->stop, found);
}

// A link on the way is made again, so that both names work. The caller frees the real path.
static char *follow(const View *view, const char *path) {
    char *real = path[0] == '/' ? realpath(path, NULL) : NULL;
    if (real && strcmp(real, path) != 0 && !strstr(path, "/.."))
        mounts_add(view->mounts, MOUNT_LINK, path, real);
    return real;
}

static bool is_private_itself(const View *view, const char *real) {
    struct stat status;
    const bool is_folder = stat(real, &status) == 0 && S_ISDIR(status.st_mode);
    PrivateFiles *files = private_files_new(view->sandbox->settings, real);
    const bool is_private = private_files_match(files, is_folder ? "." : real);
    private_files_free(files);
    return is_private;
}

static Str top_of(const Mount *git) {
    return str_slice(str(git->path), 0, strlen(git->path) - strlen("/.git"));
}

static void note_work_tree(View *view, Str top) {
    if (top.length && !strings_has(&view->work_trees, top))
        strings_add(&view->work_trees, top);
}

static void show_real(View *view, const char *real, ScanRules rules) {
    const char *workspace = view->sandbox->workspace->root;
    const bool is_inside = path_below(workspace, real) != NULL;
    // Such as a virtual environment; but ~/.cargo is hidden when the workspace is the home folder.
    if ((is_inside && !private_files_match(view->private_files, real)) ||
        (rules.depth && is_private_itself(view, real)))
        return;
    mounts_add(view->mounts, MOUNT_READ, real, NULL);
    Mounts found = {0};
    if (rules.depth)
        scan(view, real, rules, &found);
    for (size_t i = 0; i < found.count; i++) {
        const Mount *mount = &found.items[i];
        if (!is_inside && path_below(workspace, mount->path))
            continue;
        if (mount->kind != MOUNT_PROTECT)
            mounts_add(view->mounts, mount->kind, mount->path, NULL);
        else if (rules.shows_history)
            note_work_tree(view, top_of(mount));
    }
    mounts_free(&found);
}

static void show(View *view, const char *path, ScanRules rules) {
    char *real = follow(view, path);
    if (real)
        show_real(view, real, rules);
    free(real);
}

static bool is_shown(const View *view, const char *real) {
    for (size_t i = 0; i < view->mounts->count; i++)
        if (view->mounts->items[i].kind == MOUNT_READ &&
            path_below(view->mounts->items[i].path, real))
            return true;
    return false;
}

static void show_toolchains(View *view) {
    Strings folders = {0};
    toolchains_folders(&folders);
    for (size_t i = 0; i < folders.count; i++) {
        char *real = follow(view, folders.items[i]);
        // A variable may name the home folder itself, or one above it.
        if (real && !(view->home && path_below(real, view->home)) && !is_shown(view, real))
            show_real(view, real, toolchain_scan);
        free(real);
    }
    strings_free(&folders);
}

static void show_surroundings(View *view) {
    mounts_add(view->mounts, MOUNT_SCRATCH, "/tmp", NULL);
    mounts_add(view->mounts, MOUNT_SCRATCH, "/dev/shm", NULL);
    mounts_add(view->mounts, MOUNT_LINK, "/var/tmp", "/tmp");
    if (view->home && view->home[1])
        mounts_add(view->mounts, MOUNT_SCRATCH, view->home, NULL);
    const Strings *chosen = &view->sandbox->settings->sandbox.read;
    for (size_t i = 0; i < chosen->count; i++) {
        char *path = path_expand_home(chosen->items[i]);
        for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
            path[--length] = '\0';
        show(view, path, whole_scan);
        free(path);
    }
    for (size_t i = 0; i < COUNT(system_folders); i++)
        show(view, system_folders[i].path,
             (ScanRules){.depth = system_folders[i].depth, .hides_unshared = true});
    show_toolchains(view);
}

static void show_workspace(View *view) {
    const char *root = view->sandbox->workspace->root;
    mounts_add(view->mounts, MOUNT_DRAFT, root, NULL);
    scan(view, root, whole_scan, view->mounts);
    for (size_t i = 0; i < view->mounts->count; i++)
        if (view->mounts->items[i].kind == MOUNT_PROTECT)
            note_work_tree(view, top_of(&view->mounts->items[i]));
}

// In the home folder, .git itself is private.
static bool is_in_sight(const View *view, const Repository *repository) {
    if (!path_below(view->sandbox->workspace->root, repository->common))
        return is_shown(view, repository->common);
    return !private_files_match(view->private_files, repository->objects);
}

// Adds its objects to `checked` if they may be seen.
static void show_repository(View *view, const GitView *git, const char *top, Strings *checked) {
    Repository repository;
    if (repository_open(&repository, top)) {
        if (!is_shown(view, repository.common) && repository_confirms_top(&repository))
            show_real(view, repository.common, git_folder_scan);
        if (is_in_sight(view, &repository) && history_show(git, &repository))
            strings_add(checked, str(repository.objects));
        else
            mounts_add(view->mounts, MOUNT_HIDE_OBJECTS, repository.objects, NULL);
    }
    repository_close(&repository);
}

static void show_git(View *view) {
    const char *root = view->sandbox->workspace->root;
    Strings tracked = {0};
    Strings checked = {0};
    const GitView git = {view->sandbox->settings, view->stop, view->mounts, &tracked};
    Repository above = {0};
    const bool is_top = path_exists(root, ".git");
    const bool is_part = !is_top && repository_open_above(&above, root);
    if (is_part && !is_shown(view, above.top))
        subfolder_show(&git, &above, root);
    else if (is_top || is_part)
        note_work_tree(view, str(is_top ? root : above.top));
    repository_close(&above);
    for (size_t i = 0; i < view->work_trees.count; i++)
        show_repository(view, &git, view->work_trees.items[i], &checked);
    mounts_drop(view->mounts, MOUNT_HIDE_FILE, &tracked);
    mounts_drop(view->mounts, MOUNT_HIDE_OBJECTS, &checked);
    strings_free(&tracked);
    strings_free(&checked);
}

static void hide(const View *view, const char *path) {
    char *real = realpath(path, NULL);
    struct stat status;
    if (real && stat(real, &status) == 0)
        mounts_add(view->mounts, S_ISDIR(status.st_mode) ? MOUNT_HIDE_FOLDER : MOUNT_HIDE_FILE,
                   real, NULL);
    free(real);
}

static void hide_own_files(const View *view) {
    const Strings *kept = &view->sandbox->workspace->kept;
    for (size_t i = 0; i < kept->count; i++)
        hide(view, kept->items[i]);
    char *data = file_data_path("");
    hide(view, data);
    free(data);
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
    View view = {sandbox, stop, &launch->mounts,
                 .private_files = private_files_new(sandbox->settings, workspace->root)};
    view.home = follow(&view, path_home());
    show_workspace(&view);
    show_surroundings(&view);
    show_git(&view);
    hide_own_files(&view);
    strings_free(&view.work_trees);
    private_files_free(view.private_files);
    free(view.home);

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
