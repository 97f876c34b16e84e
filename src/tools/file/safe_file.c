#include "tools/file/safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "os/attributes.h"
#include "os/file.h"

#define SAFE_FILE_START_SIZE (4 * KIB)
// O_NONBLOCK is for a FIFO that takes the file's place after it was looked at.
#define OPEN_FLAGS (O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)

typedef struct {
    const Workspace *workspace;
    const char *path, *name; // the name is the path's last part
    int folder;              // -1 if it does not exist
} Location;

static ActionStatus refuse_link(const Location *place, Error *error) {
    return UNSAFE(error, "%s became a link after it was checked", place->path);
}

static ActionStatus fail_to(const char *verb, const Location *place, Error *error) {
    return FAILED(error, "cannot %s %s: %s", verb, place->path, strerror(errno));
}

static ActionStatus enter(Location *place, const char *name, Error *error) {
    const int next = openat(place->folder, name, OPEN_FLAGS | O_DIRECTORY);
    ActionStatus status = ACTION_DONE;
    struct stat found;
    if (next < 0 && errno != ENOENT) {
        status = fail_to("reach", place, error);
        if (fstatat(place->folder, name, &found, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISLNK(found.st_mode))
            status = refuse_link(place, error);
    }
    close(place->folder);
    place->folder = next;
    return status;
}

static ActionStatus reach(Location *place, const Workspace *workspace, const char *path,
                          Error *error) {
    *place = (Location){workspace, path, path, open(workspace->root, OPEN_FLAGS | O_DIRECTORY)};
    ActionStatus status = place->folder < 0 ? fail_to("reach", place, error) : ACTION_DONE;
    for (const char *slash; place->folder >= 0 && (slash = strchr(place->name, '/')) != NULL;) {
        char *name = str_copy((Str){place->name, (size_t)(slash - place->name)});
        status = enter(place, name, error);
        place->name = slash + 1;
        free(name);
    }
    return status;
}

static void leave(const Location *place) {
    if (place->folder >= 0)
        close(place->folder);
}

// The database is recognised before it is opened, as closing it would drop SQLite's locks.
static ActionStatus stat_location(const Location *place, Snapshot *snapshot, Error *error) {
    snapshot->exists = place->folder >= 0 && fstatat(place->folder, place->name, &snapshot->status,
                                                     AT_SYMLINK_NOFOLLOW) == 0;
    if (!snapshot->exists)
        return place->folder < 0 || errno == ENOENT ? ACTION_DONE : fail_to("reach", place, error);
    if (S_ISLNK(snapshot->status.st_mode))
        return refuse_link(place, error);
    if (workspace_keeps_file(place->workspace, &snapshot->status))
        return UNSAFE(error, WORKSPACE_KEPT_MESSAGE, place->path);
    return ACTION_DONE;
}

ActionStatus safe_file_refuse_kind(const char *path, const struct stat *found, Error *error) {
    if (S_ISDIR(found->st_mode))
        return FAILED(error, "%s is a folder, not a file; list_dir shows what it holds", path);
    return FAILED(error, "%s is a pipe, a socket or a device, not a file", path);
}

static bool read_bytes(const Location *place, int descriptor, Buffer *bytes, Error *error) {
    if (bytes->limit != SAFE_FILE_START_SIZE)
        return file_read_descriptor(descriptor, place->path, bytes, error);
    char start[SAFE_FILE_START_SIZE];
    const ssize_t length = read(descriptor, start, sizeof start);
    return length >= 0 ? buffer_add(bytes, (Str){start, (size_t)length})
                       : FAIL(error, "cannot read %s: %s", place->path, strerror(errno));
}

static ActionStatus take_snapshot(const Location *place, Snapshot *snapshot, Error *error) {
    ActionStatus status = stat_location(place, snapshot, error);
    if (status != ACTION_DONE || !snapshot->exists)
        return status;
    if (!S_ISREG(snapshot->status.st_mode))
        return safe_file_refuse_kind(place->path, &snapshot->status, error);

    const int descriptor = openat(place->folder, place->name, OPEN_FLAGS);
    if (descriptor < 0)
        return errno == ELOOP ? refuse_link(place, error) : fail_to("read", place, error);
    struct stat opened;
    if (fstat(descriptor, &opened) != 0 || opened.st_dev != snapshot->status.st_dev ||
        opened.st_ino != snapshot->status.st_ino || !S_ISREG(opened.st_mode))
        status = UNSAFE(error, "%s was replaced while it was being opened", place->path);
    else if (!read_bytes(place, descriptor, &snapshot->bytes, error))
        status = ACTION_FAILED;
    close(descriptor);
    return status;
}

ActionStatus safe_file_stat(const Workspace *workspace, const char *path, struct stat *found,
                            Error *error) {
    Location place;
    Snapshot snapshot = {0};
    ActionStatus status = reach(&place, workspace, path, error);
    if (status == ACTION_DONE)
        status = stat_location(&place, &snapshot, error);
    if (status == ACTION_DONE && !snapshot.exists)
        status = FAILED(error, SAFE_FILE_MISSING_MESSAGE, path);
    *found = snapshot.status;
    leave(&place);
    return status;
}

static ActionStatus read_up_to(size_t limit, const Workspace *workspace, const char *path,
                               Snapshot *snapshot, Error *error) {
    Location place;
    *snapshot = (Snapshot){.bytes = buffer_make(limit)};
    ActionStatus status = reach(&place, workspace, path, error);
    if (status == ACTION_DONE)
        status = take_snapshot(&place, snapshot, error);
    leave(&place);
    return status;
}

ActionStatus safe_file_read(const Workspace *workspace, const char *path, Snapshot *snapshot,
                            Error *error) {
    return read_up_to(SAFE_FILE_LIMIT, workspace, path, snapshot, error);
}

ActionStatus safe_file_read_start(const Workspace *workspace, const char *path, Snapshot *snapshot,
                                  Error *error) {
    return read_up_to(SAFE_FILE_START_SIZE, workspace, path, snapshot, error);
}

int safe_file_open_parent(const Workspace *workspace, const char *path, const char **name) {
    int folder = open(workspace->root, OPEN_FLAGS | O_DIRECTORY);
    for (const char *slash; folder >= 0 && (slash = strchr(path, '/')) != NULL; path = slash + 1) {
        char *part = str_copy((Str){path, (size_t)(slash - path)});
        const int next = openat(folder, part, OPEN_FLAGS | O_DIRECTORY);
        const int cause = errno;
        close(folder);
        free(part);
        folder = next;
        errno = cause;
    }
    *name = path;
    return folder;
}

static ActionStatus capture(const Location *place, Snapshot *snapshot, Error *error) {
    if (S_ISLNK(snapshot->status.st_mode)) {
        char target[PATH_MAX];
        const ssize_t length = readlinkat(place->folder, place->name, target, sizeof target);
        if (length < 0)
            return fail_to("read", place, error);
        buffer_add(&snapshot->bytes, (Str){target, (size_t)length});
        return ACTION_DONE;
    }
    if (S_ISREG(snapshot->status.st_mode) && (size_t)snapshot->status.st_size > SAFE_FILE_LIMIT)
        return UNSAFE(error, "%s is over %zu MiB, too large to keep a copy of", place->path,
                      SAFE_FILE_LIMIT / MIB);
    ActionStatus status =
        S_ISDIR(snapshot->status.st_mode) ? ACTION_DONE : take_snapshot(place, snapshot, error);
    if (status != ACTION_DONE || !snapshot->exists)
        return status;
    const int descriptor = openat(place->folder, place->name, OPEN_FLAGS);
    if (descriptor < 0)
        return fail_to("read", place, error);
    if (!attributes_read(descriptor, &snapshot->attributes))
        status = fail_to("read the attributes of", place, error);
    close(descriptor);
    return status;
}

ActionStatus safe_file_capture(const Workspace *workspace, const char *path, Snapshot *snapshot,
                               Error *error) {
    *snapshot = (Snapshot){.bytes = buffer_make(SAFE_FILE_LIMIT),
                           .attributes = buffer_make(BUFFER_DERIVED)};
    Location place = {.workspace = workspace, .path = path};
    place.folder = safe_file_open_parent(workspace, path, &place.name);
    snapshot->exists = place.folder >= 0 && fstatat(place.folder, place.name, &snapshot->status,
                                                    AT_SYMLINK_NOFOLLOW) == 0;
    ActionStatus status = ACTION_DONE;
    if (snapshot->exists)
        status = capture(&place, snapshot, error);
    else if (errno != ENOENT && errno != ENOTDIR && errno != ELOOP)
        status = fail_to("reach", &place, error);
    leave(&place);
    return status;
}

void snapshot_free(Snapshot *snapshot) {
    buffer_free(&snapshot->bytes);
    buffer_free(&snapshot->attributes);
}

mode_t snapshot_mode(const Snapshot *snapshot) {
    return snapshot->exists ? snapshot->status.st_mode : 0;
}

bool snapshot_equal(const Snapshot *a, const Snapshot *b) {
    return snapshot_mode(a) == snapshot_mode(b) &&
           str_equal(buffer_str(&a->bytes), buffer_str(&b->bytes));
}

ActionStatus safe_file_open_folder(const Workspace *workspace, const char *path, int *descriptor,
                                   Error *error) {
    Location place;
    ActionStatus status = reach(&place, workspace, path, error);
    if (place.folder >= 0)
        status = enter(&place, place.name, error);
    *descriptor = place.folder;
    if (status == ACTION_DONE && place.folder < 0)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, path);
    return status;
}
