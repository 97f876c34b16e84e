#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "os/child.h"
#include "os/file.h"
#include "os/folder.h"
#include "tools/draft/draft_private.h"

enum { PASSING_DRAFT_SECONDS = 24 * 60 * 60 };

char *draft_storage(void) {
    return file_data_path("drafts");
}

Draft *draft_new(const Workspace *workspace, const char *name) {
    char *storage = draft_storage();
    Draft *draft = xcalloc(1, sizeof *draft);
    draft->folder = xformat("%s/%s/%016" PRIx64, storage, name, str_hash(str(workspace->root)));
    draft->overlay = (Overlay){workspace, {.root = xformat("%s/upper", draft->folder)}};
    draft->work = xformat("%s/work", draft->folder);
    draft->marker = xformat("%s/command", draft->folder);
    free(storage);
    return draft;
}

void draft_free(Draft *draft) {
    if (!draft)
        return;
    store_close(draft->bases);
    workspace_close(&draft->overlay.upper);
    free(draft->folder);
    free(draft->work);
    free(draft->marker);
    free(draft);
}

const char *draft_upper(const Draft *draft) {
    return draft->overlay.upper.root;
}

const char *draft_work(const Draft *draft) {
    return draft->work;
}

bool draft_exists(const Draft *draft) {
    return access(draft_upper(draft), F_OK) == 0;
}

bool draft_is_open(const Draft *draft) {
    return draft->bases != NULL;
}

bool draft_take_over(Draft *draft, Draft *earlier) {
    if (!draft || !earlier || !earlier->bases || strcmp(draft->folder, earlier->folder) != 0)
        return false;
    draft->bases = earlier->bases;
    earlier->bases = NULL;
    return true;
}

static bool open_bases(Draft *draft, Error *error) {
    char *path = xformat("%s/bases.db", draft->folder);
    if (file_make_parents(path, error))
        draft->bases = bases_open(path, error);
    free(path);
    if (!draft->bases)
        return false;
    mkdir(draft_upper(draft), S_IRWXU);
    mkdir(draft->work, S_IRWXU);
    return true;
}

bool draft_open(Draft *draft, Error *error) {
    return (draft->bases || open_bases(draft, error)) &&
           (access(draft->marker, F_OK) != 0 || draft_after_command(draft, error));
}

// What runs that were killed have left.
static void remove_abandoned(void) {
    char *path = draft_storage();
    folder_remove_old(path, DRAFT_PASSING_PREFIX, PASSING_DRAFT_SECONDS);
    free(path);
}

// The rename ends the draft at one stroke; removing its files may take a while.
bool draft_discard(Draft *draft, Error *error) {
    if (!draft_exists(draft))
        return true;
    if (!draft_open(draft, error))
        return false;
    char *gone = xformat("%s.discarded", draft->folder);
    folder_remove_tree(AT_FDCWD, gone);
    const bool ok = rename(draft->folder, gone) == 0 ||
                    FAIL(error, "cannot discard %s: %s", draft->folder, strerror(errno));
    store_close(draft->bases);
    draft->bases = NULL;
    folder_remove_tree(AT_FDCWD, gone);
    *strrchr(gone, '/') = '\0';
    rmdir(gone);
    free(gone);
    remove_abandoned();
    return ok;
}

static int empty_trash(void *trash) {
    folder_remove_tree(AT_FDCWD, trash);
    return 0;
}

static void ignore_end(void *context, const ChildEnd *end) {
    (void)context;
    (void)end;
}

void draft_throw_away(Draft *draft, const Strings *paths, Loop *loop) {
    char *storage = draft_storage();
    char *trash = xformat("%s/" DRAFT_PASSING_PREFIX "XXXXXX", storage);
    if (draft->bases && paths->count && mkdtemp(trash)) {
        for (size_t i = 0; i < paths->count; i++) {
            char *from = workspace_absolute(&draft->overlay.upper, paths->items[i]);
            char *to = xformat("%s/%zu", trash, i);
            rename(from, to);
            free(from);
            free(to);
        }
        const ChildSetup setup = {.command = &(Strings){(char *[]){(char[]){"rm"}}, 1, 1},
                                  .task = empty_trash,
                                  .detached = true,
                                  .ended = ignore_end,
                                  .context = trash};
        child_free(child_start(loop, &setup, NULL));
    }
    free(trash);
    free(storage);
}

void draft_delete_all(const char *name) {
    char *storage = draft_storage();
    char *folder = xformat("%s/%s", storage, name);
    folder_remove_tree(AT_FDCWD, folder);
    free(folder);
    free(storage);
}

const Workspace *draft_layer(const Draft *draft, const Workspace *workspace, const char *path) {
    const UpperState state = draft ? upper_state(&draft->overlay, path) : UPPER_NOTHING;
    if (state == UPPER_NOTHING)
        return workspace;
    return state == UPPER_PRESENT ? &draft->overlay.upper : NULL;
}

static char *read_link(const void *context, const char *path) {
    const Draft *draft = context;
    const char *inside = path_below(draft->overlay.real->root, path);
    if (!inside)
        return path_read_link(NULL, path);
    const Workspace *layer = draft_layer(draft, draft->overlay.real, inside);
    char *full = layer ? workspace_absolute(layer, inside) : NULL;
    char *target = full ? path_read_link(NULL, full) : NULL;
    free(full);
    return target;
}

ActionStatus draft_locate(const Draft *draft, const Workspace *workspace, const char *path,
                          char **inside, Error *error) {
    return workspace_locate_with(workspace, path, draft ? read_link : path_read_link, draft, inside,
                                 error);
}

static ActionStatus read_layer(const Workspace *layer, const char *path, int *folder,
                               Strings *names, Error *error) {
    const ActionStatus status = safe_file_open_folder(layer, path, folder, error);
    if (status == ACTION_DONE && !folder_names(*folder, names))
        return FAILED(error, "cannot list %s: %s", path, strerror(errno));
    return status;
}

ActionStatus draft_read_folder(const Draft *draft, const Workspace *workspace, const char *path,
                               size_t limit, FolderEntries *entries, Error *error) {
    const Workspace *top = draft_layer(draft, workspace, path);
    if (!top)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, path);
    int folders[] = {-1, -1};
    Strings names[] = {{0}, {0}};
    ActionStatus status = read_layer(top, path, &folders[0], &names[0], error);
    if (status == ACTION_DONE && top != workspace)
        read_layer(workspace, path, &folders[1], &names[1], NULL);
    if (names[0].count + names[1].count > limit)
        status = FAILED(error, "%s holds more than the limit of %zu entries", path, limit);
    for (size_t layer = 0; layer < COUNT(folders); layer++) {
        for (size_t i = 0; i < names[layer].count && status == ACTION_DONE; i++) {
            const char *name = names[layer].items[i];
            struct stat found = {0};
            const bool on_top = fstatat(folders[0], name, &found, AT_SYMLINK_NOFOLLOW) == 0;
            if (layer > 0 && !on_top)
                fstatat(folders[layer], name, &found, AT_SYMLINK_NOFOLLOW);
            if (top == workspace || (layer > 0 ? !on_top : !upper_is_whiteout(found.st_mode)))
                LIST_PUSH(*entries, (FolderEntry){xstrdup(name), found});
        }
    }
    for (size_t layer = 0; layer < COUNT(folders); layer++) {
        strings_free(&names[layer]);
        folder_close(folders[layer]);
    }
    return status;
}

void draft_list(const Draft *draft, Strings *files, Strings *hidden) {
    UpperEntries entries = {0};
    if (draft)
        upper_entries(&draft->overlay, &entries);
    for (size_t i = 0; i < entries.count; i++) {
        const UpperEntry *entry = &entries.items[i];
        const bool merges = S_ISDIR(entry->real.st_mode) && S_ISDIR(entry->drafted.st_mode);
        if (S_ISREG(entry->drafted.st_mode))
            strings_add(files, str(entry->path));
        if (entry->real.st_mode && !entry->implied && !merges)
            strings_add(hidden, str(entry->path));
    }
    upper_entries_free(&entries);
}

static bool note_change(Draft *draft, const char *path, const Snapshot *seen, Error *error) {
    if (!draft_open(draft, error))
        return false;
    if (upper_state(&draft->overlay, path) != UPPER_NOTHING)
        return base_mark_by_tool(draft->bases, path, error);
    return draft_keep_base(draft, path, seen ? seen : &(Snapshot){0}, true, error);
}

bool draft_write(Draft *draft, const char *path, const Snapshot *seen, Str bytes, Error *error) {
    return note_change(draft, path, seen, error) &&
           (upper_write(&draft->overlay, path, bytes, seen ? snapshot_mode(seen) : 0) ||
            FAIL(error, "cannot write %s in the draft: %s", path, strerror(errno)));
}

bool draft_remove(Draft *draft, const char *path, const Snapshot *seen, Error *error) {
    return note_change(draft, path, seen, error) &&
           (upper_delete(&draft->overlay, path) ||
            FAIL(error, "cannot delete %s in the draft: %s", path, strerror(errno)));
}
