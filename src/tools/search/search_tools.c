// search and find_files.
#include "guard/content/masking.h"
#include "os/worker.h"
#include "tools/runner.h"
#include "tools/search/glob.h"
#include "tools/search/tree.h"

enum { NOTE_BYTES = 120, LEAST_ROOM = 400 };
// The loss of so few lines is plain to see in the review.
enum { FEW_LINES = 20 };
// No more is read of the files that match, so that a search stays quick.
#define STUDIED_BYTES (16 * MIB)

typedef struct {
    Running *running;
    Worker *worker;
    atomic_bool stop;
    Pattern *glob;
    char *names;
    Strings results;
    size_t studied_bytes;
    Error error;
} Lookup;

static ActionStatus check_exists(const Plan *plan, Error *error) {
    const Workspace *layer = draft_layer(plan->draft, &plan->toolbox->workspace, plan->path);
    if (!layer)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    struct stat found;
    const ActionStatus status = safe_file_stat(layer, plan->path, &found, error);
    if (status == ACTION_DONE && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode))
        return safe_file_refuse_kind(plan->path, &found, error);
    return status;
}

static ActionStatus plan_search(Plan *plan, Error *error) {
    const char *pattern = NULL;
    ActionStatus status = plan_text(plan, "pattern", &pattern, error);
    if (status == ACTION_DONE)
        status = plan_locate(plan, error);
    if (status != ACTION_DONE)
        return status;
    if (private_files_match(plan->toolbox->private_files, plan->path))
        return FAILED(error, "%s is private, and search skips private files", plan->path);
    buffer_addf(&plan->effect, "shows the matching lines in %s to the model",
                strcmp(plan->path, ".") == 0 ? "the workspace" : plan->path);
    return check_exists(plan, error);
}

static ActionStatus plan_find(Plan *plan, Error *error) {
    const char *glob = NULL;
    buffer_add(&plan->effect, STR("shows the names of the matching files to the model"));
    return plan_text(plan, "glob", &glob, error);
}

// A match is an excerpt: it may be a line of a private key, and it must not replace its file.
static void study_file(void *context, const char *path, size_t matches) {
    Lookup *lookup = context;
    const Plan *plan = lookup->running->plan;
    const Workspace *layer = draft_layer(plan->draft, &plan->toolbox->workspace, path);
    struct stat found;
    if (!layer || safe_file_stat(layer, path, &found, NULL) != ACTION_DONE)
        return;
    Snapshot file = {0};
    const bool fits = lookup->studied_bytes + (size_t)found.st_size <= STUDIED_BYTES;
    (fits ? safe_file_read : safe_file_read_start)(layer, path, &file, NULL);
    lookup->studied_bytes += file.bytes.length;
    masking_learn(&plan->files->placeholders, buffer_str(&file.bytes));
    size_t lines = 0;
    for (Str rest = buffer_str(&file.bytes), line; str_split(&rest, '\n', &line);)
        lines++;
    if (lines > matches + FEW_LINES && layer == &plan->toolbox->workspace &&
        !readings_find(&plan->files->readings, path))
        readings_add_part(&plan->files->readings, path);
    snapshot_free(&file);
}

static void look_up(void *context) {
    Lookup *lookup = context;
    const Plan *plan = lookup->running->plan;
    const TreeQuery query = {
        .workspace = &plan->toolbox->workspace,
        .draft = plan->draft,
        .private_files = plan->toolbox->private_files,
        .path = plan->path ? plan->path : ".",
        .pattern = lookup->glob ? NULL : json_get_string(plan->arguments, "pattern"),
        .glob = lookup->glob,
        .names = lookup->names,
        .with_hidden = plan->consent != CONSENT_GRANT,
        .stop = &lookup->stop,
        .matched = lookup->glob ? NULL : study_file,
        .context = lookup,
    };
    tree_search(&query, &lookup->results, &lookup->error);
}

static void report(void *context) {
    Lookup *lookup = context;
    Running *running = lookup->running;
    const Strings *results = &lookup->results;
    lookup->worker = NULL;
    if (lookup->error.message) {
        running_fail(running, ACTION_FAILED, &lookup->error);
        return;
    }
    const size_t room = size_max(running->room, LEAST_ROOM) - NOTE_BYTES;
    Buffer text = buffer_make(BUFFER_DERIVED);
    size_t shown = 0;
    while (shown < size_min(results->count, TREE_RESULT_LIMIT) &&
           (!shown || text.length + strlen(results->items[shown]) < room))
        buffer_addf(&text, "%s\n", results->items[shown++]);
    const bool is_cut = results->count > TREE_RESULT_LIMIT;
    if (shown < results->count)
        buffer_addf(&text, "[%zu of %s%zu shown. Narrow the %s for the rest.]", shown,
                    is_cut ? "more than " : "", results->count - is_cut,
                    lookup->glob ? "glob" : "pattern or the path");
    if (!results->count)
        buffer_add(&text, STR("Nothing matches. Ignored and private files are skipped."));
    running_finish(running, ACTION_DONE, buffer_str(&text));
    buffer_free(&text);
}

static void stop_lookup(void *work) {
    Lookup *lookup = work;
    lookup->stop = true;
    worker_join(lookup->worker);
    if (lookup->glob)
        pattern_free(lookup->glob);
    free(lookup->names);
    strings_free(&lookup->results);
    error_clear(&lookup->error);
    free(lookup);
}

// Takes the glob and the names.
static void start_lookup(Running *running, Pattern *glob, char *names) {
    Lookup *lookup = xcalloc(1, sizeof *lookup);
    lookup->running = running;
    lookup->glob = glob;
    lookup->names = names;
    running->work = lookup;
    running->stop = stop_lookup;
    lookup->worker = worker_start(running->plan->toolbox->setup.loop, look_up, report, lookup);
}

static void run_search(Running *running) {
    start_lookup(running, NULL, NULL);
}

static void run_find(Running *running) {
    const char *text = json_get_string(running->plan->arguments, "glob");
    const char *inside = path_below(running->plan->toolbox->workspace.root, text);
    char *anchored = inside ? xformat("./%s", inside) : xstrdup(text);
    Error error = {0};
    Pattern *glob = glob_compile(str(anchored), &error);
    if (glob)
        start_lookup(running, glob, glob_for_names(str(anchored)));
    else
        running_fail(running, ACTION_FAILED, &error);
    free(anchored);
}

const Runner search_runner = {plan_search, run_search};
const Runner find_files_runner = {plan_find, run_find};
