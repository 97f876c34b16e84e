#include "tools/file/undo.h"

#include "os/file.h"
#include "tools/file/safe_file.h"

enum { SPARE_NAMES = 1000 };

typedef struct {
    Change change; // its path and content are the two below
    char *path;
    Buffer old_content;
} Last;

static void copy_change(void *context, const Change *change) {
    Last *last = context;
    last->change = *change;
    last->change.path = last->path = xstrdup(change->path);
    buffer_add(&last->old_content, change->old_content);
    last->change.old_content = buffer_str(&last->old_content);
}

static bool is_as_before(const Change *change, const Snapshot *now) {
    return now->exists == change->existed &&
           str_equal(buffer_str(&now->bytes), change->old_content);
}

static bool has_later_edits(const Change *change, const Snapshot *now) {
    return now->exists &&
           (change->removed || str_hash(buffer_str(&now->bytes)) != change->new_hash);
}

// The copy in the store is out of the user's reach, so later edits are also saved beside the file.
// Returns the name, for the caller to free.
static char *save_later_edits(const Workspace *folder, const char *name, const Snapshot *now,
                              Error *error) {
    for (int number = 1; number <= SPARE_NAMES; number++) {
        char *spare = xformat("%s.before-undo-%d", name, number);
        const Contents copy = {true, buffer_str(&now->bytes), now->status.st_mode & 0777};
        struct stat found;
        const bool taken = safe_file_stat(folder, spare, &found, NULL) != ACTION_FAILED;
        if (!taken && safe_file_change(folder, spare, &(Snapshot){0}, &copy, error) == ACTION_DONE)
            return spare;
        free(spare);
        if (!taken)
            return NULL;
    }
    error_set(error, "%s has too many copies named .before-undo; remove some", name);
    return NULL;
}

static char *describe(const Change *change, const char *spare) {
    const char *verb = change->existed ? "Restored" : "Removed";
    if (!spare)
        return xformat("%s %s.", verb, change->path);
    return xformat("%s %s. It had been edited since; that version is now beside it as %s.", verb,
                   change->path, spare);
}

static char *restore(Store *store, const Change *change, const Workspace *folder, const char *name,
                     const Snapshot *now, Error *error) {
    if (is_as_before(change, now))
        return xformat("%s is already as it was before the change.", change->path);
    char *spare = NULL;
    if (has_later_edits(change, now) && !(spare = save_later_edits(folder, name, now, error)))
        return NULL;
    const Contents old = {change->existed, change->old_content, (mode_t)change->old_mode};
    const ActionStatus status = safe_file_change_on_record(folder, name, now, &old, store,
                                                           (Change){.undoes = change->id}, error);
    char *words = status == ACTION_DONE ? describe(change, spare) : NULL;
    free(spare);
    return words;
}

// Whether something other than a file has taken its place, or a link leads its path elsewhere.
static bool is_displaced(const char *path) {
    char *resolved = path_resolve("/", path);
    struct stat found;
    const bool displaced =
        !str_is(str(resolved), path) || (lstat(path, &found) == 0 && !S_ISREG(found.st_mode));
    free(resolved);
    return displaced;
}

static char *reverse(Store *store, const Change *change, Error *error) {
    if (is_displaced(change->path)) {
        error_set(error, "a link or a folder now stands in the way of %s; move it, and undo again",
                  change->path);
        return NULL;
    }
    if (change->existed && !file_make_parents(change->path, error))
        return NULL;
    const char *name = strrchr(change->path, '/') + 1;
    const size_t length = size_max((size_t)(name - change->path) - 1, 1);
    Workspace folder = {.root = str_copy((Str){change->path, length})};
    Snapshot now = {0};
    struct stat found;
    char *words = NULL;
    if (lstat(folder.root, &found) != 0 ||
        safe_file_read(&folder, name, &now, error) == ACTION_DONE)
        words = restore(store, change, &folder, name, &now, error);
    buffer_free(&now.bytes);
    workspace_close(&folder);
    return words;
}

char *undo_last(Store *store, Error *error) {
    Last last = {.old_content = buffer_make(SAFE_FILE_LIMIT)};
    char *words = NULL;
    const bool read = change_last(store, copy_change, &last, error);
    if (read && !last.path)
        error_set(error, "there is no change to undo");
    else if (read)
        words = reverse(store, &last.change, error);
    // If this fails, the next undo finds the file as it was, and tries again.
    if (words)
        change_mark_undone(store, last.change.id, NULL);
    buffer_free(&last.old_content);
    free(last.path);
    return words;
}
