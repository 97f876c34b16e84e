// write_file, edit_file and delete_file.
#include <unistd.h>

#include "base/text.h"
#include "document/source.h"
#include "guard/content/document.h"
#include "tools/file/diff.h"
#include "tools/file/text_format.h"
#include "tools/runner.h"

// Makes a file's new text from its old.
typedef ActionStatus Revision(const Plan *plan, Str text, Buffer *revised, Error *error);

static ActionStatus plan_snapshot(Plan *plan, bool must_exist, Error *error) {
    ActionStatus status = plan_locate(plan, error);
    if (status == ACTION_DONE)
        status = safe_file_read(&plan->toolbox->workspace, plan->path, &plan->before, error);
    if (plan->before.bytes.overflowed)
        return UNSAFE(error, "%s was left as it is, since no copy over %zu MiB can be kept",
                      plan->path, SAFE_FILE_LIMIT / MIB);
    if (status == ACTION_DONE && must_exist && !plan->before.exists)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    return status;
}

// Replacing a file needs only the folder's permission, but read-only means that it should stay.
static bool is_read_only(const Plan *plan) {
    if (!plan->before.exists)
        return false;
    char *path = workspace_absolute(&plan->toolbox->workspace, plan->path);
    const bool read_only = !(plan->before.status.st_mode & 0222) || access(path, W_OK) != 0;
    free(path);
    return read_only;
}

static ActionStatus check_placeholders(const Plan *plan, Str before, Str after, Error *error) {
    if (document_count_placeholders(after) <= document_count_placeholders(before))
        return ACTION_DONE;
    return UNSAFE(error,
                  "this would write the document guard's placeholders into %s; use edit_file "
                  "on text that has none",
                  plan->path);
}

static ActionStatus show_revision(Plan *plan, Str text, Str revised, Error *error) {
    if (check_placeholders(plan, text, revised, error) != ACTION_DONE)
        return ACTION_UNSAFE;
    if (!text_format_encode(buffer_str(&plan->before.bytes), revised, &plan->after))
        return FAILED(error, "%s would be larger than the limit of %zu MiB", plan->path,
                      SAFE_FILE_LIMIT / MIB);
    const DiffCount count = diff_write(text, revised, &plan->diff);
    if (plan->before.exists)
        buffer_addf(&plan->effect, "changes %s (+%zu -%zu lines); /undo takes it back", plan->path,
                    count.added, count.removed);
    else
        buffer_addf(&plan->effect, "creates %s (%zu line%s); /undo removes it", plan->path,
                    count.added, count.added == 1 ? "" : "s");
    return ACTION_DONE;
}

static ActionStatus plan_revision(Plan *plan, bool must_exist, Revision *revise, Error *error) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    Buffer revised = buffer_make(BUFFER_DERIVED);
    ActionStatus status = plan_snapshot(plan, must_exist, error);
    if (status == ACTION_DONE && is_read_only(plan))
        status = FAILED(error, "%s is read-only", plan->path);
    if (status == ACTION_DONE &&
        !source_decode(buffer_str(&plan->before.bytes), plan->path, NULL, &text, error))
        status = ACTION_FAILED;
    if (status == ACTION_DONE)
        status = revise(plan, buffer_str(&text), &revised, error);
    if (status == ACTION_DONE)
        status = show_revision(plan, buffer_str(&text), buffer_str(&revised), error);
    buffer_free(&text);
    buffer_free(&revised);
    return status;
}

static ActionStatus write_content(const Plan *plan, Str text, Buffer *revised, Error *error) {
    const char *content = NULL;
    if (str_ends(str(json_get_string(plan->arguments, "path")), STR("/")))
        return FAILED(error, "the path names a folder; write a file in it, and it will be made");
    const ActionStatus status = plan_text(plan, "content", &content, error);
    text_format_keep_newlines(text, str(content), revised);
    return status;
}

// A failure reaches the model with no dialog. So that it cannot feel out a file that way, what the
// arguments alone decide comes first, and only a file that the user named gets a precise reason.
static ActionStatus edit_part(const Plan *plan, Str text, Buffer *revised, Error *error) {
    const char *old = NULL;
    const char *replacement = NULL;
    if (plan_text(plan, "old", &old, error) != ACTION_DONE ||
        plan_text(plan, "new", &replacement, error) != ACTION_DONE)
        return ACTION_FAILED;
    if (strcmp(old, replacement) == 0)
        return FAILED(error, "`old` and `new` are the same, so nothing was changed");
    if (check_placeholders(plan, str(old), str(replacement), error) != ACTION_DONE)
        return ACTION_UNSAFE;
    if (text_format_replace(text, str(old), str(replacement), revised, error))
        return ACTION_DONE;
    if (!plan->asked)
        error_set(error, "`old` must stand in the file exactly once; read the file, and copy the "
                         "text exactly, with enough around it");
    return ACTION_FAILED;
}

static ActionStatus plan_write(Plan *plan, Error *error) {
    return plan_revision(plan, false, write_content, error);
}

static ActionStatus plan_edit(Plan *plan, Error *error) {
    return plan_revision(plan, true, edit_part, error);
}

static ActionStatus plan_delete(Plan *plan, Error *error) {
    const char *given = NULL;
    ActionStatus status = plan_text(plan, "path", &given, error);
    if (status == ACTION_DONE)
        status = plan_snapshot(plan, true, error);
    if (status != ACTION_DONE)
        return status;
    // Whoever names a link does not mean the file that it points to.
    if (workspace_is_link(&plan->toolbox->workspace, given))
        return FAILED(error, "%s is a link to %s, and only files can be deleted", given,
                      plan->path);
    char *size = text_size(plan->before.bytes.length);
    buffer_addf(&plan->effect, "moves %s (%s) to the trash; /undo brings it back", plan->path,
                size);
    free(size);
    return ACTION_DONE;
}

static void apply(Running *running, const Contents *wanted, const char *verb) {
    const Plan *plan = running->plan;
    Error error = {0};
    const ActionStatus status = safe_file_change_on_record(
        &plan->toolbox->workspace, plan->path, &plan->before, wanted, plan->toolbox->setup.store,
        (Change){.verdict = plan->verdict}, &error);
    if (status != ACTION_DONE) {
        running_fail(running, status, &error);
        return;
    }
    char *words = xformat("%s %s.", verb, plan->path);
    running_finish(running, ACTION_DONE, str(words));
    free(words);
}

static void run_revision(Running *running) {
    const Plan *plan = running->plan;
    apply(running, &(Contents){.exists = true, .bytes = buffer_str(&plan->after)},
          plan->before.exists ? "Changed" : "Created");
}

static void run_delete(Running *running) {
    apply(running, &(Contents){.exists = false}, "Deleted");
}

const Runner write_file_runner = {plan_write, run_revision};
const Runner edit_file_runner = {plan_edit, run_revision};
const Runner delete_file_runner = {plan_delete, run_delete};
