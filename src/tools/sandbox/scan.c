#include "tools/sandbox/scan.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "guard/private_files.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

// A folder with a longer path is hidden whole, as what is in it could not be named in a mount.
enum { SCAN_PATH_LIMIT = PATH_MAX - 2 * NAME_MAX };
// A change this soon after another may leave the folder's time as it was.
enum { FINE_CLOCK_TICK_MS = 20, COARSE_CLOCK_TICK_MS = 2000 };

// Where git and its extensions leave the text of files, or keys, outside the objects.
#define GIT_COPIES STR("COMMIT_EDITMSG ADD_EDIT.patch lost-found rr-cache lfs git-crypt")
// These may be large, and hold no settings.
#define GIT_PLAIN_FOLDERS STR("refs logs hooks")

typedef struct ScanFolder {
    char *name;
    bool in_git;
    bool is_current; // `found` and `folders` hold for as long as the next two do
    ino_t inode;
    struct timespec changed;
    Mounts found;
    LIST(struct ScanFolder) folders; // sorted by name
} ScanFolder;

struct Scan {
    ScanRules rules;
    PrivateFiles *private_files;
    ScanFolder root;
    Buffer path; // of the folder or the entry in hand
};

Scan *scan_new(const Settings *settings, const char *root, ScanRules rules) {
    Scan *scan = xcalloc(1, sizeof *scan);
    *scan = (Scan){rules, private_files_new(settings, root),
                   .root = {.name = xstrdup(root), .in_git = rules.is_git_folder},
                   .path = buffer_make(2 * PATH_MAX)};
    return scan;
}

static void folder_free(ScanFolder *folder) {
    for (size_t i = 0; i < folder->folders.count; i++)
        folder_free(&folder->folders.items[i]);
    free(folder->folders.items);
    mounts_free(&folder->found);
    free(folder->name);
}

void scan_free(Scan *scan) {
    folder_free(&scan->root);
    private_files_free(scan->private_files);
    buffer_free(&scan->path);
    free(scan);
}

const char *scan_root(const Scan *scan) {
    return scan->root.name;
}

static int compare_folders(const void *a, const void *b) {
    return strcmp(((const ScanFolder *)a)->name, ((const ScanFolder *)b)->name);
}

// Whether `name` is one of `names`, at the top of a git folder.
static bool is_git_part(const ScanFolder *folder, int parent, const char *name, Str names) {
    return folder->in_git && str_is_one_of_any_case(str(name), names) &&
           faccessat(parent, "HEAD", F_OK, 0) == 0;
}

static bool is_private(Scan *scan, mode_t mode) {
    if (scan->rules.hides_unshared && !(mode & S_IROTH))
        return access(scan->path.data, S_ISDIR(mode) ? X_OK : R_OK) == 0;
    if (!S_ISDIR(mode))
        return private_files_match(scan->private_files, scan->path.data);
    buffer_add_char(&scan->path, '/');
    const bool matches = private_files_match(scan->private_files, scan->path.data);
    buffer_truncate(&scan->path, scan->path.length - 1);
    return matches || scan->path.length > SCAN_PATH_LIMIT;
}

static void take_entry(Scan *scan, ScanFolder *folder, int parent, const struct dirent *entry) {
    const char *name = entry->d_name;
    struct stat status = {.st_mode = (mode_t)DTTOIF(entry->d_type)};
    if (entry->d_type == DT_UNKNOWN || (scan->rules.hides_unshared && entry->d_type != DT_LNK))
        fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW);
    const mode_t mode = status.st_mode;
    if (!S_ISDIR(mode) && !S_ISREG(mode) && !S_ISFIFO(mode))
        return;

    const bool is_git = strcmp(name, ".git") == 0;
    if (folder->in_git && S_ISREG(mode) && str_starts(str(name), STR("config"))) {
        mounts_add(&folder->found, MOUNT_TEXT, scan->path.data, NULL);
        return;
    }
    // A FIFO can be written to even on a read-only mount.
    if (S_ISFIFO(mode) || is_private(scan, mode) || is_git_part(folder, parent, name, GIT_COPIES)) {
        mounts_add(&folder->found, S_ISDIR(mode) ? MOUNT_HIDE_FOLDER : MOUNT_HIDE_FILE,
                   scan->path.data, NULL);
        return;
    }
    if (is_git)
        mounts_add(&folder->found, MOUNT_PROTECT, scan->path.data, NULL);
    if (S_ISDIR(mode) && is_git_part(folder, parent, name, STR("objects")))
        mounts_add(&folder->found, MOUNT_HIDE_OBJECTS, scan->path.data, NULL);
    else if (S_ISDIR(mode) && !is_git_part(folder, parent, name, GIT_PLAIN_FOLDERS))
        LIST_PUSH(folder->folders,
                  (ScanFolder){.name = xstrdup(name), .in_git = folder->in_git || is_git});
}

static void read_entries(Scan *scan, ScanFolder *folder) {
    DIR *entries = opendir(scan->path.length ? scan->path.data : "/");
    if (!entries) {
        // A file in a folder that cannot be listed may still be opened by its name.
        if (access(scan->path.data, X_OK) == 0)
            mounts_add(&folder->found, MOUNT_HIDE_FOLDER, scan->path.data, NULL);
        return;
    }
    const size_t length = scan->path.length;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        buffer_add_char(&scan->path, '/');
        buffer_add(&scan->path, str(entry->d_name));
        take_entry(scan, folder, dirfd(entries), entry);
        buffer_truncate(&scan->path, length);
    }
    closedir(entries);
    if (folder->folders.count)
        qsort(folder->folders.items, folder->folders.count, sizeof *folder, compare_folders);
}

// What is known of the folders in it is kept.
static void read_again(Scan *scan, ScanFolder *folder, const struct stat *status) {
    const struct timespec changed = status->st_ctim;
    const int64_t age_ms = clock_wall_ms() - (changed.tv_sec * 1000 + changed.tv_nsec / 1000000);
    ScanFolder old = *folder;
    *folder = (ScanFolder){
        .name = xstrdup(old.name),
        .in_git = old.in_git,
        .is_current = age_ms > (changed.tv_nsec ? FINE_CLOCK_TICK_MS : COARSE_CLOCK_TICK_MS),
        .inode = status->st_ino,
        .changed = changed,
    };
    read_entries(scan, folder);
    for (size_t i = 0; i < folder->folders.count && old.folders.count; i++) {
        ScanFolder *fresh = &folder->folders.items[i];
        ScanFolder *known =
            bsearch(fresh, old.folders.items, old.folders.count, sizeof *fresh, compare_folders);
        if (known) {
            const ScanFolder empty = *fresh;
            *fresh = *known;
            *known = empty;
        }
    }
    folder_free(&old);
}

static void visit(Scan *scan, ScanFolder *folder, size_t depth, const atomic_bool *stop,
                  Mounts *mounts) {
    struct stat status;
    if (!depth || *stop || lstat(scan->path.length ? scan->path.data : "/", &status) != 0 ||
        !S_ISDIR(status.st_mode))
        return;
    if (!folder->is_current || folder->inode != status.st_ino ||
        folder->changed.tv_sec != status.st_ctim.tv_sec ||
        folder->changed.tv_nsec != status.st_ctim.tv_nsec)
        read_again(scan, folder, &status);
    for (size_t i = 0; i < folder->found.count; i++)
        mounts_add(mounts, folder->found.items[i].kind, folder->found.items[i].path, NULL);

    const size_t length = scan->path.length;
    for (size_t i = 0; i < folder->folders.count; i++) {
        buffer_add_char(&scan->path, '/');
        buffer_add(&scan->path, str(folder->folders.items[i].name));
        visit(scan, &folder->folders.items[i], depth - 1, stop, mounts);
        buffer_truncate(&scan->path, length);
    }
}

void scan_run(Scan *scan, const atomic_bool *stop, Mounts *mounts) {
    buffer_truncate(&scan->path, 0);
    buffer_add(&scan->path, str(scan->root.name[1] ? scan->root.name : ""));
    visit(scan, &scan->root, scan->rules.depth, stop, mounts);
}
