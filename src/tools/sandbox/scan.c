#include "tools/sandbox/scan.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "guard/private_files.h"
#include "os/stamp.h"
#include "os/tree_walk.h"

// A folder with a longer path is hidden whole, as what is in it could not be named in a mount.
enum { SCAN_PATH_LIMIT = PATH_MAX - 2 * NAME_MAX };

// Where git and its extensions leave the text of files, or keys, outside the objects.
#define GIT_COPIES STR("COMMIT_EDITMSG ADD_EDIT.patch lost-found rr-cache lfs git-crypt")
// These may be large, and hold no settings.
#define GIT_PLAIN_FOLDERS STR("refs logs hooks")

#define PACKAGE_FOLDERS STR("lib lib32 lib64 libexec include share pkgs site-packages node_modules")

typedef struct ScanFolder {
    char *path;
    size_t depth; // how many levels are read, from this one down
    bool in_git;
    uint64_t stamp; // `found` and `folders` hold for as long as this does
    Mounts found;
    LIST(struct ScanFolder) folders; // sorted by path
} ScanFolder;

struct Scan {
    ScanRules rules;
    PrivateFiles *private_files;
    bool is_root_private;
    ScanFolder root;
};

// An entry of a folder that is being read.
typedef struct {
    ScanFolder *folder;
    int parent;
    const char *name;
    char *path; // with room for a slash at its end
    mode_t mode;
} ScanEntry;

Scan *scan_new(const Settings *settings, const char *root, ScanRules rules) {
    Scan *scan = xcalloc(1, sizeof *scan);
    *scan = (Scan){rules, private_files_new(settings, root),
                   .root = {xstrdup(root), rules.depth, .in_git = rules.is_git_folder}};
    scan->is_root_private = private_files_match(scan->private_files, ".");
    return scan;
}

static void folder_free(ScanFolder *folder) {
    for (size_t i = 0; i < folder->folders.count; i++)
        folder_free(&folder->folders.items[i]);
    free(folder->folders.items);
    mounts_free(&folder->found);
    free(folder->path);
}

void scan_free(Scan *scan) {
    folder_free(&scan->root);
    private_files_free(scan->private_files);
    free(scan);
}

const char *scan_root(const Scan *scan) {
    return scan->root.path;
}

static int compare_folders(const void *a, const void *b) {
    return strcmp(((const ScanFolder *)a)->path, ((const ScanFolder *)b)->path);
}

// Whether it is one of `names`, at the top of a git folder.
static bool is_git_part(const ScanEntry *entry, Str names) {
    return entry->folder->in_git && str_is_one_of_any_case(str(entry->name), names) &&
           faccessat(entry->parent, "HEAD", F_OK, 0) == 0;
}

static bool is_private(const Scan *scan, const ScanEntry *entry) {
    const bool is_folder = S_ISDIR(entry->mode);
    if (scan->rules.hides_unshared && !(entry->mode & S_IROTH))
        return access(entry->path, is_folder ? X_OK : R_OK) == 0;
    if (is_folder && strlen(entry->path) > SCAN_PATH_LIMIT)
        return true;
    if (!scan->is_root_private &&
        !private_files_may_match_name(scan->private_files, str(entry->name)))
        return false;
    char *end = strchr(entry->path, '\0');
    stpcpy(end, is_folder ? "/" : "");
    const bool matches = private_files_match(scan->private_files, entry->path);
    *end = '\0';
    return matches;
}

static void take_entry(const Scan *scan, const ScanEntry *entry) {
    ScanFolder *folder = entry->folder;
    const mode_t mode = entry->mode;
    const bool is_git = strcmp(entry->name, ".git") == 0;
    if (folder->in_git && S_ISREG(mode) && str_starts(str(entry->name), STR("config"))) {
        mounts_add(&folder->found, MOUNT_TEXT, entry->path, NULL);
        return;
    }
    // A FIFO can be written to even on a read-only mount.
    if (S_ISFIFO(mode) || is_private(scan, entry) || is_git_part(entry, GIT_COPIES)) {
        mounts_add(&folder->found, S_ISDIR(mode) ? MOUNT_HIDE_FOLDER : MOUNT_HIDE_FILE, entry->path,
                   NULL);
        return;
    }
    if (is_git)
        mounts_add(&folder->found, MOUNT_PROTECT, entry->path, NULL);
    if (!S_ISDIR(mode))
        return;
    const bool is_skimmed =
        scan->rules.skims_packages && str_is_one_of_any_case(str(entry->name), PACKAGE_FOLDERS);
    if (is_git_part(entry, STR("objects")))
        mounts_add(&folder->found, MOUNT_HIDE_OBJECTS, entry->path, NULL);
    else if (folder->depth > 1 && !is_git_part(entry, GIT_PLAIN_FOLDERS))
        LIST_PUSH(folder->folders,
                  (ScanFolder){xstrdup(entry->path), is_skimmed ? 1 : folder->depth - 1,
                               .in_git = folder->in_git || is_git});
}

static void read_entries(const Scan *scan, ScanFolder *folder, DIR *entries) {
    char path[PATH_MAX + NAME_MAX + 2];
    char *name = stpcpy(stpcpy(path, folder->path[1] ? folder->path : ""), "/");
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        struct stat status = {.st_mode = (mode_t)DTTOIF(entry->d_type)};
        if (entry->d_type == DT_UNKNOWN || (scan->rules.hides_unshared && entry->d_type != DT_LNK))
            fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW);
        stpcpy(name, entry->d_name);
        if (S_ISDIR(status.st_mode) || S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode))
            take_entry(scan, &(ScanEntry){folder, dirfd(entries), name, path, status.st_mode});
    }
    if (folder->folders.count)
        qsort(folder->folders.items, folder->folders.count, sizeof *folder, compare_folders);
}

// What is known of the folders in it is kept.
static void read_again(const Scan *scan, ScanFolder *folder) {
    ScanFolder old = *folder;
    *folder = (ScanFolder){old.path, old.depth, .in_git = old.in_git};
    old.path = NULL;
    DIR *entries = opendir(folder->path);
    struct stat status;
    if (entries) {
        folder->stamp = fstat(dirfd(entries), &status) == 0 ? stamp_of(&status) : STAMP_UNSETTLED;
        read_entries(scan, folder, entries);
        closedir(entries);
    } else if (access(folder->path, X_OK) == 0) {
        // A file in a folder that cannot be listed may still be opened by its name.
        mounts_add(&folder->found, MOUNT_HIDE_FOLDER, folder->path, NULL);
    }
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

static void visit(const void *context, void *node, TreeNodes *children) {
    ScanFolder *folder = node;
    struct stat status;
    if (folder->stamp == STAMP_UNSETTLED || lstat(folder->path, &status) != 0 ||
        stamp_of(&status) != folder->stamp)
        read_again(context, folder);
    for (size_t i = 0; i < folder->folders.count; i++)
        LIST_PUSH(*children, &folder->folders.items[i]);
}

static void collect(const ScanFolder *folder, Mounts *mounts) {
    for (size_t i = 0; i < folder->found.count; i++)
        mounts_add(mounts, folder->found.items[i].kind, folder->found.items[i].path, NULL);
    for (size_t i = 0; i < folder->folders.count; i++)
        collect(&folder->folders.items[i], mounts);
}

void scan_run(Scan *scan, const atomic_bool *stop, Mounts *mounts) {
    struct stat status;
    if (lstat(scan->root.path, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    tree_walk(visit, scan, &scan->root, stop);
    collect(&scan->root, mounts);
}
