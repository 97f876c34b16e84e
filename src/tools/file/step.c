#include "tools/file/step.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"

typedef enum {
    PHASE_UNTOUCHED, // at most, there are files with hidden names
    PHASE_SWAPPING,
    PHASE_CHANGED,
    PHASE_MIXED, // it could not all be taken back, so the record stays, for undo
} Phase;

// All that the journal holds. It is written over in place, which needs no room on a full disk.
typedef struct {
    int64_t step, phase;
} Progress;

// One step at a time for each log. The child inherits the lock, so it lasts as long as the work.
static int lock_journal(const Store *store, bool wait) {
    char *path = xformat("%s" STEP_JOURNAL_ENDING, store_path(store));
    const int journal = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(path);
    while (journal >= 0 && flock(journal, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0) {
        if (errno != EINTR) {
            close(journal);
            return -1;
        }
    }
    return journal;
}

static void unlock_journal(int journal) {
    flock(journal, LOCK_UN);
    close(journal);
}

static bool note_phase(int journal, RowId step, Phase phase, Error *error) {
    const Progress progress = {step, phase};
    return (pwrite(journal, &progress, sizeof progress, 0) == (ssize_t)sizeof progress &&
            fsync(journal) == 0) ||
           FAIL(error, "cannot write the journal beside the log: %s", strerror(errno));
}

static Phase read_phase(int journal, RowId step) {
    Progress progress;
    const bool known = pread(journal, &progress, sizeof progress, 0) == (ssize_t)sizeof progress &&
                       progress.step == step;
    return known ? (Phase)progress.phase : PHASE_UNTOUCHED;
}

// Leaves the files all changed or all as they were, and says which. It may be repeated.
static Phase settle_files(const Swap *swap, const uint64_t *hashes, int journal) {
    Phase phase = read_phase(journal, swap->step);
    if (phase == PHASE_SWAPPING) {
        phase = swap_back(swap, hashes) ? PHASE_UNTOUCHED : PHASE_MIXED;
        note_phase(journal, swap->step, phase, NULL);
    }
    swap_clean(swap);
    return phase;
}

// If the log cannot be written, the step stays pending, and the next run settles it again.
static bool settle_record(Store *store, RowId step, Phase phase, Error *error) {
    return phase == PHASE_UNTOUCHED ? step_forget(store, step, error)
                                    : step_mark_done(store, step, error);
}

typedef struct {
    RowId step;
    Workspace workspace;
    FileChanges changes;
    LIST(uint64_t) hashes;
} Interrupted;

static void take_step(void *context, const ChangeStep *step) {
    Interrupted *found = context;
    free(found->workspace.root);
    found->step = step->id;
    found->workspace.root = xstrdup(step->workspace);
}

static Snapshot snapshot_of_mode(unsigned mode) {
    return (Snapshot){.exists = mode != 0, .status.st_mode = (mode_t)mode};
}

static void take_change(void *context, const Change *change) {
    Interrupted *found = context;
    LIST_PUSH(found->changes,
              (FileChange){.path = xstrdup(path_below(found->workspace.root, change->path)),
                           .before = snapshot_of_mode(change->old_mode),
                           .after = snapshot_of_mode(change->new_mode)});
    LIST_PUSH(found->hashes, change->new_hash);
}

// No step begins while another is pending, so there is at most one.
static bool recover(Store *store, int journal, Error *error) {
    Interrupted found = {0};
    bool ok = steps_pending(store, take_step, &found, error);
    if (ok && found.step) {
        const Swap swap = {&found.workspace, found.step, &found.changes};
        ok = changes_of_step(store, found.step, false, take_change, &found, error) &&
             settle_record(store, found.step, settle_files(&swap, found.hashes.items, journal),
                           error);
    }
    workspace_close(&found.workspace);
    file_changes_free(&found.changes);
    free(found.hashes.items);
    return ok;
}

void step_recover(Store *store, bool wait) {
    Interrupted found = {0};
    steps_pending(store, take_step, &found, NULL);
    workspace_close(&found.workspace);
    const int journal = found.step ? lock_journal(store, wait) : -1;
    if (journal < 0)
        return;
    recover(store, journal, NULL);
    unlock_journal(journal);
}

static ActionStatus change_files(const Swap *swap, int journal, Error *error) {
    if (!note_phase(journal, swap->step, PHASE_UNTOUCHED, error) || !swap_stage(swap, error))
        return ACTION_FAILED;
    if (!swap_verify(swap, error))
        return ACTION_UNSAFE;
    const bool ok = note_phase(journal, swap->step, PHASE_SWAPPING, error) &&
                    swap_in(swap, error) && note_phase(journal, swap->step, PHASE_CHANGED, error);
    return ok ? ACTION_DONE : ACTION_FAILED;
}

// Its exit status is an ActionStatus, and it writes the reason for a failure to `report`.
static _Noreturn void be_child(const Swap *swap, const uint64_t *hashes, int journal, int report) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setsid();
    Error error = {0};
    const ActionStatus status = change_files(swap, journal, &error);
    settle_files(swap, hashes, journal);
    file_write_descriptor(report, str(error.message));
    _exit((int)status);
}

static ActionStatus run_child(const Swap *swap, const uint64_t *hashes, int journal, Error *error) {
    int report[2];
    if (pipe(report) != 0)
        return FAILED(error, "cannot make a pipe: %s", strerror(errno));
    fcntl(report[1], F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    if (child == 0)
        be_child(swap, hashes, journal, report[1]);
    error_set(error, "cannot start a process: %s", strerror(errno));
    close(report[1]);
    Buffer reason = buffer_make(BUFFER_DERIVED);
    file_read_descriptor(report[0], "the report", &reason, NULL);
    close(report[0]);
    int end = 0;
    while (child > 0 && waitpid(child, &end, 0) < 0 && errno == EINTR)
        continue;
    if (child > 0)
        error_set(error, "%s", reason.length ? reason.data : "the change was interrupted");
    buffer_free(&reason);
    return WIFEXITED(end) && WEXITSTATUS(end) == ACTION_UNSAFE ? ACTION_UNSAFE : ACTION_FAILED;
}

static bool keep_record(const Workspace *workspace, Store *store, ChangeStep *step,
                        const FileChanges *changes, const uint64_t *hashes, Error *error) {
    Strings paths = {0};
    Change *records = xcalloc(changes->count, sizeof *records);
    for (size_t i = 0; i < changes->count; i++) {
        const FileChange *change = &changes->items[i];
        LIST_PUSH(paths, workspace_absolute(workspace, change->path));
        records[i] = (Change){.path = paths.items[i],
                              .old_mode = snapshot_mode(&change->before),
                              .new_mode = snapshot_mode(&change->after),
                              .old_user = change->before.status.st_uid,
                              .old_group = change->before.status.st_gid,
                              .new_hash = hashes[i],
                              .old_attributes = buffer_str(&change->before.attributes),
                              .old_content = buffer_str(&change->before.bytes)};
    }
    step->workspace = workspace->root;
    const bool ok = step_add(store, step, records, changes->count, error);
    strings_free(&paths);
    free(records);
    return ok;
}

static ActionStatus apply_locked(const Workspace *workspace, Store *store, ChangeStep step,
                                 const FileChanges *changes, int journal, Error *error) {
    uint64_t *hashes = xcalloc(changes->count, sizeof *hashes);
    for (size_t i = 0; i < changes->count; i++)
        hashes[i] = str_hash(buffer_str(&changes->items[i].after.bytes));
    Error cause = {0};
    ActionStatus status = ACTION_DONE;
    if (recover(store, journal, &cause) &&
        keep_record(workspace, store, &step, changes, hashes, &cause)) {
        const Swap swap = {workspace, step.id, changes};
        const ActionStatus failure = run_child(&swap, hashes, journal, &cause);
        const Phase phase = settle_files(&swap, hashes, journal);
        settle_record(store, step.id, phase, NULL);
        if (phase == PHASE_MIXED)
            status =
                FAILED(error, "%s; some files did change, and undo puts them back", cause.message);
        else if (phase != PHASE_CHANGED)
            status = (error_set(error, "%s", cause.message), failure);
    } else {
        status =
            UNSAFE(error, "nothing was changed, since no copy could be kept: %s", cause.message);
    }
    error_clear(&cause);
    free(hashes);
    return status;
}

// Appends the folders above `path` that neither exist nor are made by a change.
static bool find_missing_folders(const Workspace *workspace, const FileChanges *changes,
                                 const char *path, Strings *missing, Error *error) {
    bool ok = true;
    bool reached = false;
    char *folder = xstrdup(path);
    for (char *slash; ok && !reached && (slash = strrchr(folder, '/')) != NULL;) {
        *slash = '\0';
        const FileChange *change = file_changes_find(changes, folder);
        char *full = workspace_absolute(workspace, folder);
        struct stat found = {0};
        if (change)
            found.st_mode = snapshot_mode(&change->after);
        reached = change || strings_has(missing, str(folder)) || lstat(full, &found) == 0;
        if (!reached)
            strings_add(missing, str(folder));
        else if ((change || found.st_mode) && !S_ISDIR(found.st_mode))
            ok = FAIL(error, "%s is not a folder, so it stands in the way of %s", folder, path);
        free(full);
    }
    free(folder);
    return ok;
}

ActionStatus step_apply(const Workspace *workspace, Store *store, ChangeStep step,
                        const FileChanges *changes, Error *error) {
    FileChanges all = {0}; // borrowed
    for (size_t i = 0; i < changes->count; i++)
        LIST_PUSH(all, changes->items[i]);
    file_changes_sort(&all);
    Strings folders = {0};
    bool ok = true;
    for (size_t i = 0; i < all.count && ok; i++)
        ok = !all.items[i].after.exists ||
             find_missing_folders(workspace, &all, all.items[i].path, &folders, error);
    for (size_t i = 0; i < folders.count; i++)
        LIST_PUSH(all, (FileChange){.path = folders.items[i],
                                    .after = snapshot_of_mode(S_IFDIR),
                                    .is_new = true});
    file_changes_sort(&all);

    ActionStatus status = ok ? ACTION_DONE : ACTION_UNSAFE;
    const int journal = ok && all.count ? lock_journal(store, true) : -1;
    if (journal >= 0) {
        status = apply_locked(workspace, store, step, &all, journal, error);
        unlock_journal(journal);
    } else if (ok && all.count) {
        status = UNSAFE(error, "nothing was changed, since no copy could be kept: cannot lock %s%s",
                        store_path(store), STEP_JOURNAL_ENDING);
    }
    strings_free(&folders);
    free(all.items);
    return status;
}

void file_change_set_bytes(FileChange *change, Str bytes) {
    const Snapshot *before = &change->before;
    Snapshot *after = &change->after;
    snapshot_free(after);
    change->is_new = !S_ISREG(snapshot_mode(before));
    *after = (Snapshot){.exists = true,
                        .status = change->is_new ? (struct stat){.st_mode = S_IFREG | 0666}
                                                 : before->status,
                        .bytes = buffer_make(BUFFER_DERIVED),
                        .attributes = buffer_make(BUFFER_DERIVED)};
    buffer_add(&after->bytes, bytes);
    if (!change->is_new)
        buffer_add(&after->attributes, buffer_str(&before->attributes));
}
