#include "tools/sandbox/view.h"

#include <poll.h>
#include <pthread.h>

#include "guard/private_files.h"
#include "os/file.h"
#include "tools/sandbox/git/history.h"
#include "tools/sandbox/git/subfolder.h"
#include "tools/sandbox/scan.h"
#include "tools/sandbox/toolchains.h"

static const ScanRules whole_scan = {.depth = SIZE_MAX, .shows_history = true};
// A toolchain keeps its logins near its root. Deeper down are only the sample keys of packages.
static const ScanRules toolchain_scan = {.depth = 2};
static const ScanRules program_scan = {
    .depth = SIZE_MAX, .hides_unshared = true, .skims_packages = true};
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
    {"/nix/store", 0},
    {"/gnu/store", 0},
    {"/home/linuxbrew/.linuxbrew", 0},
    {"/sys/devices/system/cpu", 0},
};

struct View {
    const Settings *settings;
    const Workspace *workspace;
    pthread_mutex_t lock; // for all that follows
    LIST(Scan *) scans;

    // During one call of view_list_mounts:
    const atomic_bool *stop;
    Mounts *mounts;
    char *home;
    Strings work_trees; // the folders in sight that hold a .git
    PrivateFiles *private_files;
};

View *view_new(const Settings *settings, const Workspace *workspace) {
    View *view = xcalloc(1, sizeof *view);
    *view = (View){settings, .workspace = workspace};
    pthread_mutex_init(&view->lock, NULL);
    return view;
}

void view_free(View *view) {
    for (size_t i = 0; i < view->scans.count; i++)
        scan_free(view->scans.items[i]);
    free(view->scans.items);
    pthread_mutex_destroy(&view->lock);
    free(view);
}

// The first rules that a folder is scanned by stay.
static void scan(View *view, const char *root, ScanRules rules, Mounts *found) {
    size_t i = 0;
    while (i < view->scans.count && strcmp(scan_root(view->scans.items[i]), root) != 0)
        i++;
    if (i == view->scans.count)
        LIST_PUSH(view->scans, scan_new(view->settings, root, rules));
    scan_run(view->scans.items[i], view->stop, found);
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
    PrivateFiles *files = private_files_new(view->settings, real);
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
    const char *workspace = view->workspace->root;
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

// A link there works if its target is in sight, but does not bring it into sight.
static void show_programs(View *view) {
    char *place = follow(view, "/opt");
    Strings programs = {0};
    if (place)
        toolchains_installed_in(place, &programs);
    for (size_t i = 0; i < programs.count; i++) {
        char *real = follow(view, programs.items[i]);
        if (str_is(str(real), programs.items[i]))
            show_real(view, real, program_scan);
        free(real);
    }
    strings_free(&programs);
    free(place);
}

static void show_surroundings(View *view) {
    mounts_add(view->mounts, MOUNT_SCRATCH, "/tmp", NULL);
    mounts_add(view->mounts, MOUNT_SCRATCH, "/dev/shm", NULL);
    mounts_add(view->mounts, MOUNT_LINK, "/var/tmp", "/tmp");
    if (view->home && view->home[1])
        mounts_add(view->mounts, MOUNT_SCRATCH, view->home, NULL);
    const Strings *chosen = &view->settings->sandbox.read;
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
    show_programs(view);
    show_toolchains(view);
}

static void show_workspace(View *view) {
    const char *root = view->workspace->root;
    mounts_add(view->mounts, MOUNT_DRAFT, root, NULL);
    scan(view, root, whole_scan, view->mounts);
    for (size_t i = 0; i < view->mounts->count; i++)
        if (view->mounts->items[i].kind == MOUNT_PROTECT)
            note_work_tree(view, top_of(&view->mounts->items[i]));
}

// In the home folder, .git itself is private.
static bool is_in_sight(const View *view, const Repository *repository) {
    if (!path_below(view->workspace->root, repository->common))
        return is_shown(view, repository->common);
    return !private_files_match(view->private_files, repository->objects);
}

// Adds its objects to `checked` if they may be seen.
static void show_repository(View *view, const GitScope *git, const char *top, Strings *checked) {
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
    const char *root = view->workspace->root;
    Strings tracked = {0};
    Strings checked = {0};
    const GitScope git = {view->settings, view->stop, view->mounts, &tracked};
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
    const Strings *kept = &view->workspace->kept;
    for (size_t i = 0; i < kept->count; i++)
        hide(view, kept->items[i]);
    char *data = file_data_path("");
    hide(view, data);
    free(data);
}

void view_list_mounts(View *view, const atomic_bool *stop, Mounts *mounts) {
    // The call that holds the lock may take long, and has a `stop` of its own.
    while (pthread_mutex_trylock(&view->lock) != 0) {
        if (*stop)
            return;
        poll(NULL, 0, 1);
    }
    view->stop = stop;
    view->mounts = mounts;
    view->private_files = private_files_new(view->settings, view->workspace->root);
    view->home = follow(view, path_home());
    show_workspace(view);
    show_surroundings(view);
    show_git(view);
    hide_own_files(view);
    strings_free(&view->work_trees);
    private_files_free(view->private_files);
    free(view->home);
    pthread_mutex_unlock(&view->lock);
}
