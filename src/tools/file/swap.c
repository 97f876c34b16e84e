#include "tools/file/swap.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "os/attributes.h"
#include "os/file.h"
#include "os/folder.h"

void file_changes_free(FileChanges *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        free(changes->items[i].path);
        snapshot_free(&changes->items[i].before);
        snapshot_free(&changes->items[i].after);
    }
    free(changes->items);
    *changes = (FileChanges){0};
}

static int compare_changes(const void *a, const void *b) {
    return strcmp(((const FileChange *)a)->path, ((const FileChange *)b)->path);
}

void file_changes_sort(FileChanges *changes) {
    if (changes->count)
        qsort(changes->items, changes->count, sizeof(FileChange), compare_changes);
}

FileChange *file_changes_find(const FileChanges *changes, const char *path) {
    const FileChange key = {.path = (char *)path};
    return changes->count
               ? bsearch(&key, changes->items, changes->count, sizeof key, compare_changes)
               : NULL;
}

// Where one change happens. A descriptor is -1 if its folder is not there.
typedef struct {
    const FileChange *change;
    int folder;
    const char *name;
    int shelf; // holds the hidden names: the nearest folder that the step neither makes nor removes
    char staged[64], aside[64];
} Site;

static Site open_site(const Swap *swap, size_t index) {
    Site site = {.change = &swap->changes->items[index]};
    char *top = xstrdup(site.change->path);
    for (char *slash; (slash = strrchr(top, '/')) != NULL;) {
        *slash = '\0';
        if (!file_changes_find(swap->changes, top)) {
            *slash = '/';
            break;
        }
    }
    site.shelf = safe_file_open_parent(swap->workspace, top, &site.name);
    site.folder = safe_file_open_parent(swap->workspace, site.change->path, &site.name);
    free(top);
    snprintf(site.staged, sizeof site.staged, ".chaperone-%" PRId64 "-%zu.new", swap->step, index);
    snprintf(site.aside, sizeof site.aside, ".chaperone-%" PRId64 "-%zu.old", swap->step, index);
    return site;
}

typedef enum { PARENTS_FIRST, PARENTS_LAST } Direction;
// Sets errno if it fails.
typedef bool SiteWork(const Site *site);

static bool at_each_site(const Swap *swap, Direction direction, SiteWork *work, Error *error) {
    const size_t count = swap->changes->count;
    bool ok = true;
    for (size_t i = 0; i < count && ok; i++) {
        const Site site = open_site(swap, direction == PARENTS_FIRST ? i : count - 1 - i);
        ok = work(&site) || FAIL(error, "cannot change %s: %s", site.change->path,
                                 errno == EBADF ? "its folder cannot be entered" : strerror(errno));
        folder_close(site.folder);
        folder_close(site.shelf);
    }
    return ok;
}

static bool is_folder(const Snapshot *snapshot) {
    return S_ISDIR(snapshot_mode(snapshot));
}

static bool is_file_or_link(const Snapshot *snapshot) {
    return snapshot->exists && !is_folder(snapshot);
}

static bool is_there(int folder, const char *name) {
    struct stat found;
    return fstatat(folder, name, &found, AT_SYMLINK_NOFOLLOW) == 0;
}

// The attributes come before the content, since writing is what drops a file's capabilities.
static bool fill(int descriptor, const FileChange *change) {
    const Snapshot *after = &change->after;
    const Str bytes = buffer_str(&after->bytes);
    if (change->is_new)
        return file_write_descriptor(descriptor, bytes);
    mode_t mode = after->status.st_mode & 07777;
    // Another owner or group must not gain the old one's rights.
    if (fchown(descriptor, after->status.st_uid, after->status.st_gid) != 0) {
        mode &= ~(mode_t)S_ISUID;
        if (fchown(descriptor, (uid_t)-1, after->status.st_gid) != 0)
            mode &= ~(mode_t)(S_IRWXG | S_ISGID);
    }
    if (!attributes_write(descriptor, buffer_str(&after->attributes)) ||
        !file_write_descriptor(descriptor, bytes))
        return false;
    // File systems without modes refuse this, and lose nothing by it.
    fchmod(descriptor, mode);
    return true;
}

static bool close_after(int descriptor, bool ok) {
    const int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return ok;
}

// With all the files on their way to the disk first, waiting for one is mostly waiting for all.
static bool start_writing(int file) {
#ifdef __linux__
    posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
#else
    (void)file;
#endif
    return true;
}

static bool stage(const Site *site) {
    const Snapshot *after = &site->change->after;
    if (!is_file_or_link(after))
        return true;
    if (S_ISLNK(after->status.st_mode))
        return symlinkat(buffer_text(&after->bytes), site->shelf, site->staged) == 0;
    const int file = openat(site->shelf, site->staged, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                            site->change->is_new ? after->status.st_mode & 0777 : 0600);
    return close_after(file, file >= 0 && fill(file, site->change) && start_writing(file));
}

static bool flush_staged(const Site *site) {
    const int file = S_ISREG(snapshot_mode(&site->change->after))
                         ? openat(site->shelf, site->staged, O_RDONLY | O_NOFOLLOW | O_CLOEXEC)
                         : -1;
    return close_after(file, file < 0 || fsync(file) == 0);
}

bool swap_stage(const Swap *swap, Error *error) {
    return at_each_site(swap, PARENTS_FIRST, stage, error) &&
           at_each_site(swap, PARENTS_FIRST, flush_staged, error);
}

bool swap_verify(const Swap *swap, Error *error) {
    bool ok = true;
    for (size_t i = 0; i < swap->changes->count && ok; i++) {
        const FileChange *change = &swap->changes->items[i];
        Snapshot now;
        ok = safe_file_capture(swap->workspace, change->path, &now, error) == ACTION_DONE &&
             ((snapshot_equal(&now, &change->before) &&
               str_equal(buffer_str(&now.attributes), buffer_str(&change->before.attributes))) ||
              FAIL(error, "%s has changed since this was shown, so it was left as it is",
                   change->path));
        snapshot_free(&now);
    }
    return ok;
}

// A file that is replaced keeps its name meanwhile, where the file system has hard links. A folder
// stays if something else was put in it.
static bool set_aside(const Site *site) {
    const FileChange *change = site->change;
    if (!change->before.exists)
        return true;
    if (is_folder(&change->before))
        return unlinkat(site->folder, site->name, AT_REMOVEDIR) == 0 || !change->after.exists;
    return (is_file_or_link(&change->after) &&
            linkat(site->folder, site->name, site->shelf, site->aside, 0) == 0) ||
           renameat(site->folder, site->name, site->shelf, site->aside) == 0;
}

static bool put_in_place(const Site *site) {
    const FileChange *change = site->change;
    if (!change->after.exists)
        return true;
    if (is_folder(&change->after))
        return mkdirat(site->folder, site->name, 0777) == 0;
    errno = EEXIST;
    return (change->before.exists || !is_there(site->folder, site->name)) &&
           renameat(site->shelf, site->staged, site->folder, site->name) == 0;
}

// A folder gets its own mode only now, since that may forbid putting anything in it.
static bool finish(const Site *site) {
    if (is_folder(&site->change->after) && !site->change->is_new) {
        const int folder = folder_open(site->folder, site->name);
        if (!close_after(folder, folder >= 0 && fill(folder, site->change)))
            return false;
    }
    fsync(site->folder >= 0 ? site->folder : site->shelf);
    return true;
}

bool swap_in(const Swap *swap, Error *error) {
    return at_each_site(swap, PARENTS_LAST, set_aside, error) &&
           at_each_site(swap, PARENTS_FIRST, put_in_place, error) &&
           at_each_site(swap, PARENTS_LAST, finish, error);
}

// Every new file was staged before the first was placed, so one that is not staged is in place.
static bool take_out(const Swap *swap, const Site *site, uint64_t hash) {
    const FileChange *change = site->change;
    if (is_folder(&change->after))
        unlinkat(site->folder, site->name, AT_REMOVEDIR);
    if (!is_file_or_link(&change->after) || is_there(site->shelf, site->staged))
        return true;
    Snapshot now;
    const bool ok =
        safe_file_capture(swap->workspace, change->path, &now, NULL) == ACTION_DONE &&
        (!now.exists || (str_hash(buffer_str(&now.bytes)) == hash &&
                         renameat(site->folder, site->name, site->shelf, site->staged) == 0));
    snapshot_free(&now);
    return ok;
}

static bool put_back(const Site *site) {
    const Snapshot *before = &site->change->before;
    if (!before->exists || is_there(site->folder, site->name))
        return true;
    if (is_folder(before))
        return mkdirat(site->folder, site->name, (before->status.st_mode & 07777) | S_IRWXU) == 0;
    return !is_there(site->shelf, site->aside) ||
           renameat(site->shelf, site->aside, site->folder, site->name) == 0;
}

bool swap_back(const Swap *swap, const uint64_t *hashes) {
    bool ok = true;
    for (size_t i = swap->changes->count; i-- > 0;) {
        const Site site = open_site(swap, i);
        ok = take_out(swap, &site, hashes[i]) && ok;
        folder_close(site.folder);
        folder_close(site.shelf);
    }
    return at_each_site(swap, PARENTS_FIRST, put_back, NULL) && ok;
}

static bool clean(const Site *site) {
    unlinkat(site->shelf, site->staged, 0);
    unlinkat(site->shelf, site->aside, 0);
    return true;
}

void swap_clean(const Swap *swap) {
    at_each_site(swap, PARENTS_FIRST, clean, NULL);
}
