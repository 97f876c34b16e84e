#include "tools/draft/upper.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "os/attributes.h"
#include "os/file.h"
#include "os/folder.h"

// Each level of a walk holds two descriptors. What lies deeper is no part of the draft.
enum { UPPER_DEPTH_LIMIT = 100 };

static const char *const opaque_marks[] = {"user.overlay.opaque", "trusted.overlay.opaque"};

// One folder in both layers. Either is -1 if that layer has no folder there.
typedef struct {
    int upper, real;
} Layers;

static Layers open_roots(const Overlay *overlay) {
    return (Layers){folder_open(AT_FDCWD, overlay->upper.root),
                    folder_open(AT_FDCWD, overlay->real->root)};
}

static Layers open_below(Layers layers, const char *name) {
    return (Layers){folder_open(layers.upper, name), folder_open(layers.real, name)};
}

static void close_layers(Layers layers) {
    const int cause = errno;
    folder_close(layers.upper);
    folder_close(layers.real);
    errno = cause;
}

static struct stat status_of(int folder, const char *name) {
    struct stat found;
    const bool exists = fstatat(folder, name, &found, AT_SYMLINK_NOFOLLOW) == 0;
    return exists ? found : (struct stat){0};
}

bool upper_is_whiteout(mode_t mode) {
    return mode && !S_ISREG(mode) && !S_ISLNK(mode) && !S_ISDIR(mode);
}

static bool make_whiteout(int folder, const char *name) {
#ifdef __linux__
    if (mknodat(folder, name, S_IFCHR, 0) == 0)
        return true;
#endif
    return mkfifoat(folder, name, 0) == 0;
}

UpperState upper_state(const Overlay *overlay, const char *path) {
    const char *name = NULL;
    const int folder = safe_file_open_parent(&overlay->upper, path, &name);
    if (folder < 0)
        return errno == ENOTDIR || errno == ELOOP ? UPPER_DELETED : UPPER_NOTHING;
    const mode_t mode = status_of(folder, name).st_mode;
    close(folder);
    if (!mode)
        return UPPER_NOTHING;
    return upper_is_whiteout(mode) ? UPPER_DELETED : UPPER_PRESENT;
}

static void walk(Layers layers, const char *prefix, int depth, UpperEntries *entries) {
    const bool implied = layers.upper < 0;
    Strings names = {0};
    if (depth < UPPER_DEPTH_LIMIT)
        folder_names(implied ? layers.real : layers.upper, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        UpperEntry entry = {xformat("%s%s", prefix, name), status_of(layers.real, name),
                            status_of(layers.upper, name), implied};
        if (upper_is_whiteout(entry.drafted.st_mode))
            entry.drafted = (struct stat){0};
        LIST_PUSH(*entries, entry);
        if (!S_ISDIR(entry.drafted.st_mode) && !S_ISDIR(entry.real.st_mode))
            continue;
        const Layers below = open_below(layers, name);
        char *longer = xformat("%s/", entry.path);
        if (below.upper >= 0 || !S_ISDIR(entry.drafted.st_mode))
            walk(below, longer, depth + 1, entries);
        free(longer);
        close_layers(below);
    }
    strings_free(&names);
}

void upper_entries(const Overlay *overlay, UpperEntries *entries) {
    const Layers roots = open_roots(overlay);
    if (roots.upper >= 0)
        walk(roots, "", 0, entries);
    close_layers(roots);
}

void upper_entries_free(UpperEntries *entries) {
    for (size_t i = 0; i < entries->count; i++)
        free(entries->items[i].path);
    free(entries->items);
    *entries = (UpperEntries){0};
}

// Gives each real name a whiteout, unless the upper folder has that name.
static bool hide_real_names(Layers layers) {
    Strings names = {0};
    folder_names(layers.real, &names);
    bool ok = true;
    for (size_t i = 0; i < names.count && ok; i++)
        ok = make_whiteout(layers.upper, names.items[i]) || errno == EEXIST;
    strings_free(&names);
    return ok;
}

static bool open_to_us(int parent, const char *folder, mode_t mode) {
    return fchmodat(parent, folder, (mode & 07777) | S_IRWXU, 0) == 0;
}

static void normalize(Layers layers, bool opaque, int depth) {
    for (size_t i = 0; i < COUNT(opaque_marks); i++)
        opaque = opaque || attribute_is(layers.upper, opaque_marks[i], "y");
    Strings names = {0};
    folder_names(layers.upper, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const mode_t mode = status_of(layers.upper, name).st_mode;
        if (!S_ISDIR(mode) || depth == UPPER_DEPTH_LIMIT)
            continue;
        if ((mode & S_IRWXU) != S_IRWXU && !open_to_us(layers.upper, name, mode))
            continue;
        const Layers below = open_below(layers, name);
        normalize(below, opaque, depth + 1);
        close_layers(below);
    }
    strings_free(&names);
    if (opaque && hide_real_names(layers))
        for (size_t i = 0; i < COUNT(opaque_marks); i++)
            attribute_remove(layers.upper, opaque_marks[i]);
}

void upper_normalize(const Overlay *overlay) {
    open_to_us(AT_FDCWD, overlay->upper.root, status_of(AT_FDCWD, overlay->real->root).st_mode);
    const Layers roots = open_roots(overlay);
    normalize(roots, false, 0);
    close_layers(roots);
}

// A folder made where one was deleted must not bring back what that one held.
static bool enter(Layers *layers, const char *name) {
    const mode_t found = status_of(layers->upper, name).st_mode;
    const mode_t real = status_of(layers->real, name).st_mode;
    const bool was_deleted = found && !S_ISDIR(found);
    if (was_deleted && unlinkat(layers->upper, name, 0) != 0)
        return false;
    if (!S_ISDIR(found) && mkdirat(layers->upper, name, 0777) != 0)
        return false;
    if (!S_ISDIR(found) && S_ISDIR(real) && !open_to_us(layers->upper, name, real))
        return false;
    const Layers below = open_below(*layers, name);
    close_layers(*layers);
    *layers = below;
    return below.upper >= 0 && (!was_deleted || hide_real_names(below));
}

// Close the layers in any case.
static bool reach(const Overlay *overlay, const char *path, Layers *layers, const char **name) {
    *layers = open_roots(overlay);
    bool ok = layers->upper >= 0;
    int depth = 0;
    for (const char *slash; ok && (slash = strchr(path, '/')) != NULL; path = slash + 1) {
        char *part = str_copy((Str){path, (size_t)(slash - path)});
        errno = ENAMETOOLONG;
        ok = ++depth < UPPER_DEPTH_LIMIT && enter(layers, part);
        free(part);
    }
    *name = path;
    return ok;
}

// The file is made beside the upper folder and moved in, so that a kill leaves no half of it there.
bool upper_write(const Overlay *overlay, const char *path, Str bytes, mode_t mode) {
    char *fresh = xformat("%s.new", overlay->upper.root);
    unlink(fresh);
    const int file = open(fresh, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    Layers layers = {-1, -1};
    const char *name = NULL;
    const bool ok = file >= 0 && file_write_descriptor(file, bytes) &&
                    (!mode || fchmod(file, mode & 07777) == 0) &&
                    reach(overlay, path, &layers, &name) &&
                    renameat(AT_FDCWD, fresh, layers.upper, name) == 0;
    close_layers(layers);
    if (file >= 0)
        close(file);
    free(fresh);
    return ok;
}

bool upper_delete(const Overlay *overlay, const char *path) {
    Layers layers;
    const char *name = NULL;
    const bool ok = reach(overlay, path, &layers, &name) &&
                    (unlinkat(layers.upper, name, 0) == 0 || errno == ENOENT) &&
                    (!status_of(layers.real, name).st_mode || make_whiteout(layers.upper, name));
    close_layers(layers);
    return ok;
}

// Folders that were made only to hold the path go with it.
static void remove_empty_parents(const Overlay *overlay, const char *path) {
    char *full = workspace_absolute(&overlay->upper, path);
    const char *top = full + strlen(overlay->upper.root);
    for (char *slash; (slash = strrchr(full, '/')) > top;) {
        *slash = '\0';
        if (rmdir(full) != 0)
            break;
    }
    free(full);
}

bool upper_revert(const Overlay *overlay, const char *path) {
    if (upper_state(overlay, path) == UPPER_NOTHING)
        return true;
    Layers layers;
    const char *name = NULL;
    bool ok = reach(overlay, path, &layers, &name);
    if (ok && S_ISDIR(status_of(layers.upper, name).st_mode))
        unlinkat(layers.upper, name, AT_REMOVEDIR);
    else if (ok)
        ok = unlinkat(layers.upper, name, 0) == 0 || errno == ENOENT;
    close_layers(layers);
    if (ok)
        remove_empty_parents(overlay, path);
    return ok;
}
