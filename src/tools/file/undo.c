#include "tools/file/undo.h"

#include "tools/file/step.h"

enum { SPARE_NAMES = 1000, NAMED_PATHS = 8 };

// One path: what it held before the first step, and what the last step left there.
typedef struct {
    char *path;
    size_t order;
    Snapshot original;
    unsigned left_mode;
    uint64_t left_hash;
} Trace;

typedef struct {
    const Workspace *workspace;
    LIST(Trace) all;
} Traces;

static Buffer buffer_of(Str bytes) {
    Buffer buffer = buffer_make(BUFFER_DERIVED);
    buffer_add(&buffer, bytes);
    return buffer;
}

static void take_change(void *context, const Change *change) {
    Traces *traces = context;
    const char *path = path_below(traces->workspace->root, change->path);
    if (!path)
        return;
    const Snapshot original = {.exists = change->old_mode != 0,
                               .status = {.st_mode = (mode_t)change->old_mode,
                                          .st_uid = (uid_t)change->old_user,
                                          .st_gid = (gid_t)change->old_group},
                               .bytes = buffer_of(change->old_content),
                               .attributes = buffer_of(change->old_attributes)};
    LIST_PUSH(traces->all, (Trace){xstrdup(path), traces->all.count, original, change->new_mode,
                                   change->new_hash});
}

static int compare_traces(const void *left, const void *right) {
    const Trace *a = left;
    const Trace *b = right;
    const int by_path = strcmp(a->path, b->path);
    return by_path ? by_path : (a->order > b->order) - (a->order < b->order);
}

static void free_trace(Trace *trace) {
    free(trace->path);
    snapshot_free(&trace->original);
}

static void free_traces(Traces *traces) {
    for (size_t i = 0; i < traces->all.count; i++)
        free_trace(&traces->all.items[i]);
    free(traces->all.items);
}

static bool read_traces(Store *store, const RowIds *steps, bool contents, Traces *traces,
                        Error *error) {
    bool ok = true;
    for (size_t i = 0; i < steps->count && ok; i++)
        ok = changes_of_step(store, steps->items[i], contents, take_change, traces, error);
    Trace *all = traces->all.items;
    if (traces->all.count)
        qsort(all, traces->all.count, sizeof *all, compare_traces);
    size_t kept = 0;
    for (size_t i = 0; i < traces->all.count; i++) {
        if (kept == 0 || strcmp(all[kept - 1].path, all[i].path) != 0) {
            all[kept++] = all[i];
            continue;
        }
        all[kept - 1].left_mode = all[i].left_mode;
        all[kept - 1].left_hash = all[i].left_hash;
        free_trace(&all[i]);
    }
    traces->all.count = kept;
    return ok;
}

static bool is_only_folder(mode_t before, mode_t after) {
    return (!before || S_ISDIR(before)) && (!after || S_ISDIR(after));
}

bool undo_list_paths(const Workspace *workspace, Store *store, const RowIds *steps, Strings *paths,
                     Error *error) {
    Traces traces = {.workspace = workspace};
    const bool ok = read_traces(store, steps, false, &traces, error);
    for (size_t i = 0; i < traces.all.count; i++) {
        const Trace *trace = &traces.all.items[i];
        if (!is_only_folder(snapshot_mode(&trace->original), (mode_t)trace->left_mode))
            strings_add(paths, str(trace->path));
    }
    free_traces(&traces);
    return ok;
}

char *undo_name_paths(const Strings *paths) {
    Buffer words = buffer_make(BUFFER_DERIVED);
    const size_t named = paths->count > NAMED_PATHS ? NAMED_PATHS - 1 : paths->count;
    for (size_t i = 0; i < named; i++) {
        const char *separator = i + 1 == paths->count ? " and " : ", ";
        buffer_addf(&words, "%s%s", i ? separator : "", paths->items[i]);
    }
    if (named < paths->count)
        buffer_addf(&words, " and %zu more", paths->count - named);
    return buffer_take(&words);
}

typedef struct {
    const Workspace *workspace;
    FileChanges changes;
    Strings restored, removed, spares;
} Reversal;

// The copy in the log is out of the user's reach, so later edits are also saved beside the file.
static bool save_later_edits(Reversal *reversal, const char *path, Error *error) {
    for (int number = 1; number <= SPARE_NAMES; number++) {
        FileChange spare = {.path = xformat("%s.before-undo-%d", path, number)};
        char *full = workspace_absolute(reversal->workspace, spare.path);
        struct stat found;
        const bool taken = lstat(full, &found) == 0;
        free(full);
        if (taken) {
            free(spare.path);
            continue;
        }
        const ActionStatus status =
            safe_file_capture(reversal->workspace, path, &spare.after, error);
        strings_add(&reversal->spares, str(spare.path));
        LIST_PUSH(reversal->changes, spare);
        return status == ACTION_DONE;
    }
    return FAIL(error, "%s has too many copies named .before-undo; remove some", path);
}

static bool reverse(Reversal *reversal, Trace *trace, Error *error) {
    FileChange change = {0};
    const bool ok =
        safe_file_capture(reversal->workspace, trace->path, &change.before, error) == ACTION_DONE;
    const mode_t now = snapshot_mode(&change.before);
    const mode_t original = snapshot_mode(&trace->original);
    const bool is_as_left = (now & S_IFMT) == (trace->left_mode & S_IFMT) &&
                            str_hash(buffer_str(&change.before.bytes)) == trace->left_hash;
    if (!ok || snapshot_equal(&change.before, &trace->original) ||
        (S_ISDIR(now) && S_ISDIR(original))) {
        snapshot_free(&change.before);
        return ok;
    }
    change.path = xstrdup(trace->path);
    change.after = trace->original;
    trace->original = (Snapshot){0};
    LIST_PUSH(reversal->changes, change);
    if (!is_only_folder(original, now))
        strings_add(original ? &reversal->restored : &reversal->removed, str(trace->path));
    if (!now || is_as_left)
        return true;
    if (S_ISREG(now))
        return save_later_edits(reversal, trace->path, error);
    return FAIL(error, "a link or a folder now stands in the way of %s; move it, and undo again",
                trace->path);
}

static void add_sentence(Buffer *words, const char *start, const Strings *paths) {
    char *names = undo_name_paths(paths);
    if (paths->count)
        buffer_addf(words, "%s%s %s.", words->length ? " " : "", start, names);
    free(names);
}

static char *describe(const Reversal *reversal) {
    Buffer words = buffer_make(BUFFER_DERIVED);
    add_sentence(&words, "Restored", &reversal->restored);
    add_sentence(&words, "Removed", &reversal->removed);
    add_sentence(&words, "What had been edited since is kept as", &reversal->spares);
    if (words.length == 0)
        buffer_add(&words, reversal->changes.count ? STR("The folders are as they were.")
                                                   : STR("The files were already as before."));
    return buffer_take(&words);
}

char *undo_steps(const Workspace *workspace, Store *store, const RowIds *steps, Error *error) {
    Traces traces = {.workspace = workspace};
    Reversal reversal = {.workspace = workspace};
    bool ok = read_traces(store, steps, true, &traces, error);
    for (size_t i = 0; i < traces.all.count && ok; i++)
        ok = reverse(&reversal, &traces.all.items[i], error);
    ok = ok &&
         step_apply(workspace, store, (ChangeStep){0}, &reversal.changes, error) == ACTION_DONE;
    // If this fails, the next undo finds the files as they were, and tries again.
    if (ok)
        steps_mark_undone(store, steps, NULL);
    char *words = ok ? describe(&reversal) : NULL;
    file_changes_free(&reversal.changes);
    strings_free(&reversal.restored);
    strings_free(&reversal.removed);
    strings_free(&reversal.spares);
    free_traces(&traces);
    return words;
}

char *undo_last(const Workspace *workspace, Store *store, Error *error) {
    step_recover(store, true);
    RowIds steps = {0};
    char *words = NULL;
    const bool read = steps_of_last_turn(store, workspace->root, &steps, error);
    if (read && steps.count == 0)
        error_set(error, "there is no change to undo in %s", workspace->root);
    else if (read)
        words = undo_steps(workspace, store, &steps, error);
    free(steps.items);
    return words;
}
