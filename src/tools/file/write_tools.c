// write_file, edit_file and delete_file. On the draft, all their work is done on a worker once they
// run. On the real files, the plan works out the change, so that the dialog can show it.
#include <unistd.h>

#include "base/text.h"
#include "document/source.h"
#include "guard/content/document.h"
#include "os/worker.h"
#include "tools/draft/git.h"
#include "tools/file/step.h"
#include "tools/file/text_format.h"
#include "tools/runner.h"

// Works out `plan->change`.
typedef ActionStatus Preparation(Plan *plan, Error *error);
// Makes a file's new text from its old.
typedef ActionStatus Revision(const Plan *plan, Str text, Buffer *revised, Error *error);

static const Workspace *changed_layer(const Plan *plan) {
    return plan->on_draft ? plan_layer(plan) : &plan->toolbox->workspace;
}

// Fills in `before` but for its content. This refuses a link in the path, and our own files.
static ActionStatus glance_before(Plan *plan, bool must_exist, Error *error) {
    const Workspace *layer = changed_layer(plan);
    Snapshot *before = &plan->change.before;
    const ActionStatus status =
        layer ? safe_file_read_start(layer, plan->path, before, error) : ACTION_DONE;
    snapshot_free(before);
    if (status == ACTION_DONE && before->exists && (size_t)before->status.st_size > SAFE_FILE_LIMIT)
        return UNSAFE(error, "%s was left as it is, since no copy over %zu MiB can be kept",
                      plan->path, SAFE_FILE_LIMIT / MIB);
    if (status == ACTION_DONE && must_exist && !before->exists)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    return status;
}

static ActionStatus take_before(Plan *plan, bool must_exist, Error *error) {
    Snapshot *before = &plan->change.before;
    ActionStatus status = glance_before(plan, must_exist, error);
    if (status != ACTION_DONE || !before->exists)
        return status;
    status = safe_file_capture(changed_layer(plan), plan->path, before, error);
    if (status == ACTION_DONE && must_exist && !before->exists)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    return status;
}

// Too slow for the loop, on which a real file's deletion is planned.
static bool is_slow_to_read(const Plan *plan) {
    return (size_t)plan->change.before.status.st_size > MIB;
}

// Replacing a file needs only the folder's permission, but read-only means that it should stay.
static bool is_read_only(const Plan *plan) {
    const Snapshot *before = &plan->change.before;
    if (!before->exists)
        return false;
    char *path = workspace_absolute(changed_layer(plan), plan->path);
    const bool read_only = !(before->status.st_mode & 0222) || access(path, W_OK) != 0;
    free(path);
    return read_only;
}

// The model works on the text as the document guard showed it. What that took out goes back in.
static ActionStatus revise_guarded(const Plan *plan, Str text, Revision *revise, Buffer *out,
                                   Error *error) {
    Placeholders *placeholders = &plan->files->placeholders;
    Buffer guarded = buffer_make(BUFFER_DERIVED);
    Buffer revised = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_guard(plan->toolbox->setup.settings, placeholders, text, &guarded, &removed);
    ActionStatus status = revise(plan, buffer_str(&guarded), &revised, error);
    if (status == ACTION_DONE && !document_restore(placeholders, text, buffer_str(&guarded),
                                                   buffer_str(&revised), out, error))
        status = ACTION_UNSAFE;
    strings_free(&removed);
    buffer_free(&revised);
    buffer_free(&guarded);
    return status;
}

// The one place where a file's text becomes its new text and bytes.
static ActionStatus revise_text(Plan *plan, Str text, Revision *revise, Error *error) {
    Buffer revised = buffer_make(BUFFER_DERIVED);
    Buffer bytes = buffer_make(SAFE_FILE_LIMIT);
    ActionStatus status = revise_guarded(plan, text, revise, &revised, error);
    if (status == ACTION_DONE &&
        !text_format_encode(buffer_str(&plan->change.before.bytes), buffer_str(&revised), &bytes))
        status = FAILED(error, "%s would be larger than the limit of %zu MiB", plan->path,
                        SAFE_FILE_LIMIT / MIB);
    if (status == ACTION_DONE) {
        file_change_set_bytes(&plan->change, buffer_str(&bytes));
        plan->first_line = text_format_first_difference(text, buffer_str(&revised));
    }
    buffer_free(&bytes);
    buffer_free(&revised);
    return status;
}

static ActionStatus revise_file(Plan *plan, Revision *revise, Error *error) {
    if (is_read_only(plan))
        return FAILED(error, "%s is read-only", plan->path);
    Buffer text = buffer_make(BUFFER_DERIVED);
    const ActionStatus status =
        source_decode(buffer_str(&plan->change.before.bytes), plan->path, NULL, &text, error)
            ? revise_text(plan, buffer_str(&text), revise, error)
            : ACTION_FAILED;
    buffer_free(&text);
    return status;
}

static ActionStatus write_content(const Plan *plan, Str text, Buffer *revised, Error *error) {
    const char *content = NULL;
    const ActionStatus status = plan_text(plan, "content", &content, error);
    text_format_keep_newlines(text, str(content), revised);
    return status;
}

static ActionStatus edit_part(const Plan *plan, Str text, Buffer *revised, Error *error) {
    const char *old = NULL;
    const char *replacement = NULL;
    if (plan_text(plan, "old", &old, error) != ACTION_DONE ||
        plan_text(plan, "new", &replacement, error) != ACTION_DONE)
        return ACTION_FAILED;
    if (strcmp(old, replacement) == 0)
        return FAILED(error, "`old` and `new` are the same, so nothing was changed");
    return text_format_replace(text, str(old), str(replacement), revised, error) ? ACTION_DONE
                                                                                 : ACTION_FAILED;
}

// Whether the model may learn what the file holds, or that it exists.
static bool may_tell(const Plan *plan) {
    return !plan->on_draft || readings_find(&plan->files->readings, plan->path) ||
           (plan->files->is_trusted &&
            !private_files_match(plan->toolbox->private_files, plan->path));
}

// With no leave to read, nothing about the real file may make this fail. Whatever is in the way
// shows in the review instead.
static ActionStatus prepare_blind_write(Plan *plan, Error *error) {
    Snapshot *before = &plan->change.before;
    if (take_before(plan, false, NULL) != ACTION_DONE) {
        snapshot_free(before);
        *before = (Snapshot){0};
    }
    Buffer text = buffer_make(BUFFER_DERIVED);
    if (!source_decode(buffer_str(&before->bytes), plan->path, NULL, &text, NULL))
        buffer_truncate(&text, 0);
    const ActionStatus status = revise_text(plan, buffer_str(&text), write_content, error);
    buffer_free(&text);
    return status;
}

// A file must not hide in the draft what the model takes for a folder.
static ActionStatus check_parents(const Plan *plan, Error *error) {
    ActionStatus status = ACTION_DONE;
    char *folder = xstrdup(plan->path);
    for (char *slash; status == ACTION_DONE && (slash = strrchr(folder, '/')) != NULL;) {
        *slash = '\0';
        const Workspace *layer = draft_layer(plan->draft, &plan->toolbox->workspace, folder);
        struct stat found;
        if (layer && safe_file_stat(layer, folder, &found, NULL) == ACTION_DONE &&
            !S_ISDIR(found.st_mode))
            status = FAILED(error, "%s is a file, not a folder", folder);
    }
    free(folder);
    return status;
}

static ActionStatus prepare_write(Plan *plan, Error *error) {
    if (!may_tell(plan))
        return prepare_blind_write(plan, error);
    const Snapshot *before = &plan->change.before;
    ActionStatus status = check_parents(plan, error);
    if (status == ACTION_DONE)
        status = take_before(plan, false, error);
    if (status == ACTION_DONE && before->exists)
        status =
            readings_check(&plan->files->readings, plan->path, buffer_str(&before->bytes), error);
    return status == ACTION_DONE ? revise_file(plan, write_content, error) : status;
}

static ActionStatus prepare_edit(Plan *plan, Error *error) {
    const ActionStatus status = take_before(plan, true, error);
    return status == ACTION_DONE ? revise_file(plan, edit_part, error) : status;
}

// Whoever names a link does not mean the file that it points to.
static bool names_link(const Plan *plan, const char *given) {
    const char *slash = strrchr(given, '/');
    const char *name = slash ? slash + 1 : given;
    char *folder = xformat("%.*s.", (int)(name - given), given);
    char *located = NULL;
    draft_locate(plan->draft, &plan->toolbox->workspace, folder, &located, NULL);
    char *plain =
        str_is(str(located), ".") ? xstrdup(name) : xformat("%s/%s", str(located).data, name);
    const bool is_link = strcmp(plain, plan->path) != 0;
    free(plain);
    free(located);
    free(folder);
    return is_link;
}

static ActionStatus prepare_delete(Plan *plan, Error *error) {
    const char *given = NULL;
    ActionStatus status = plan_text(plan, "path", &given, error);
    if (status == ACTION_DONE)
        status = glance_before(plan, true, error);
    if (status == ACTION_DONE && (plan->on_draft || !is_slow_to_read(plan)))
        status = take_before(plan, true, error);
    if (status == ACTION_DONE && names_link(plan, given))
        return FAILED(error, "%s is a link to %s, and only files can be deleted", given,
                      plan->path);
    return status;
}

static void describe_effect(Plan *plan) {
    const FileChange *change = &plan->change;
    char *size = text_size((size_t)change->before.status.st_size);
    if (!change->after.exists)
        buffer_addf(&plan->effect, "moves %s (%s) to the trash; /undo brings it back", plan->path,
                    size);
    else
        buffer_addf(&plan->effect, "writes %s; /undo takes it back", plan->path);
    free(size);
}

static ActionStatus plan_change(Plan *plan, Preparation *prepare, const char *verb, Error *error) {
    ActionStatus status = plan_locate(plan, error);
    if (status != ACTION_DONE)
        return status;
    plan->change.path = plan->path;
    // What the draft holds for a path would undo a change to the real file.
    plan->on_draft = plan->on_draft || plan_layer(plan) != &plan->toolbox->workspace;
    if (!plan->on_draft) {
        status = prepare(plan, error);
        describe_effect(plan);
        return status;
    }
    if (git_owns_path(plan->path))
        return UNSAFE(error, "%s belongs to git, and .git is read-only", plan->path);
    buffer_addf(&plan->effect, "%s %s in the draft, which you review before it is applied", verb,
                plan->path);
    return ACTION_DONE;
}

static ActionStatus plan_write(Plan *plan, Error *error) {
    if (str_ends(str(json_get_string(plan->arguments, "path")), STR("/")))
        return FAILED(error, "the path names a folder; write a file in it, and it will be made");
    return plan_change(plan, prepare_write, "writes", error);
}

static ActionStatus plan_edit(Plan *plan, Error *error) {
    return plan_change(plan, prepare_edit, "reads and edits", error);
}

static ActionStatus plan_delete(Plan *plan, Error *error) {
    return plan_change(plan, prepare_delete, "deletes", error);
}

static ActionStatus change_real_file(Plan *plan, const char *log, Error *error) {
    Store *store = store_open(log, error);
    const ChangeStep step = {.conversation = plan->files->conversation, .turn = plan->files->turn};
    const ActionStatus status = store ? step_apply(&plan->toolbox->workspace, store, step,
                                                   &(FileChanges){&plan->change, 1, 1}, error)
                                      : ACTION_UNSAFE;
    store_close(store);
    return status;
}

static ActionStatus change_draft(const Plan *plan, Error *error) {
    const FileChange *change = &plan->change;
    const bool ok = change->after.exists
                        ? draft_write(plan->draft, plan->path, &change->before,
                                      buffer_str(&change->after.bytes), error)
                        : draft_remove(plan->draft, plan->path, &change->before, error);
    return ok ? ACTION_DONE : ACTION_FAILED;
}

typedef struct {
    Running *running;
    Preparation *prepare;
    Worker *worker;
    bool is_idle; // the file holds this already, and the model may know that
    ActionStatus status;
    Error error;
} Changing;

// The model knows what it wrote, unless it edited a file that had changed since it read it.
static void follow_reading(const Plan *plan) {
    Reading *reading = readings_find(&plan->files->readings, plan->path);
    if (!reading)
        return;
    if (!plan->change.before.exists)
        reading->is_whole = true;
    if (!plan->change.before.exists ||
        reading->hash == str_hash(buffer_str(&plan->change.before.bytes)))
        reading->hash = str_hash(buffer_str(&plan->change.after.bytes));
}

// The file must still be the one that the dialog described.
static ActionStatus take_rest_of_before(Plan *plan, Error *error) {
    const uint64_t shown = file_stamp(&plan->change.before.status);
    const ActionStatus status = take_before(plan, true, error);
    if (status == ACTION_DONE && file_stamp(&plan->change.before.status) != shown)
        return UNSAFE(error, "%s has changed since it was shown", plan->path);
    return status;
}

static void make_change(void *context) {
    Changing *changing = context;
    Plan *plan = changing->running->plan;
    if (plan->on_draft)
        changing->status = changing->prepare(plan, &changing->error);
    else if (changing->prepare == prepare_delete && is_slow_to_read(plan))
        changing->status = take_rest_of_before(plan, &changing->error);
    changing->is_idle = snapshot_equal(&plan->change.before, &plan->change.after) &&
                        (may_tell(plan) || plan_layer(plan) != &plan->toolbox->workspace);
    if (changing->status == ACTION_DONE && !changing->is_idle)
        changing->status =
            plan->on_draft
                ? change_draft(plan, &changing->error)
                : change_real_file(plan, store_path(plan->toolbox->setup.store), &changing->error);
    if (changing->status == ACTION_DONE)
        follow_reading(plan);
}

static char *describe_result(const Changing *changing) {
    const Plan *plan = changing->running->plan;
    if (changing->is_idle)
        return xformat("%s already holds exactly this, so nothing was changed.", plan->path);
    if (!plan->change.after.exists)
        return xformat("Deleted %s.", plan->path);
    if (changing->prepare == prepare_edit)
        return xformat("Changed %s at line %zu.", plan->path, plan->first_line);
    return xformat("Wrote %s.", plan->path);
}

static void report_change(void *context) {
    Changing *changing = context;
    changing->worker = NULL;
    if (changing->status != ACTION_DONE) {
        running_fail(changing->running, changing->status, &changing->error);
        return;
    }
    char *words = describe_result(changing);
    running_finish(changing->running, ACTION_DONE, str(words));
    free(words);
}

static void stop_changing(void *context) {
    Changing *changing = context;
    worker_join(changing->worker);
    error_clear(&changing->error);
    free(changing);
}

static void start_changing(Running *running, Preparation *prepare) {
    Changing *changing = xcalloc(1, sizeof *changing);
    *changing = (Changing){.running = running, .prepare = prepare};
    running->work = changing;
    running->stop = stop_changing;
    changing->worker =
        worker_start(running->plan->toolbox->setup.loop, make_change, report_change, changing);
}

static void run_write(Running *running) {
    start_changing(running, prepare_write);
}

static void run_edit(Running *running) {
    start_changing(running, prepare_edit);
}

static void run_delete(Running *running) {
    start_changing(running, prepare_delete);
}

const Runner write_file_runner = {plan_write, run_write};
const Runner edit_file_runner = {plan_edit, run_edit};
const Runner delete_file_runner = {plan_delete, run_delete};
