// read_file and list_dir.
#include "base/text.h"
#include "document/convert.h"
#include "guard/content/masking.h"
#include "os/worker.h"
#include "tools/runner.h"

enum { LISTING_ENTRY_LIMIT = 200000 };

// The work of either tool, which is done on a worker.
typedef struct {
    Running *running;
    Worker *worker;
    ActionStatus status;
    Error error;
    Buffer text;
    bool needs_converter; // `text` is still the bytes of a document
} Look;

static void stop_look(void *work) {
    Look *look = work;
    worker_join(look->worker);
    buffer_free(&look->text);
    error_clear(&look->error);
    free(look);
}

// HTML stays as it is written, so that it can be edited.
#define READ_AS "text/plain"

static void report_look(void *context) {
    Look *look = context;
    Running *running = look->running;
    look->worker = NULL;
    if (look->status != ACTION_DONE)
        running_fail(running, look->status, &look->error);
    else if (look->needs_converter)
        running_finish_source(running, buffer_str(&look->text), running->plan->path, READ_AS);
    else
        running_finish_lines(running, buffer_str(&look->text));
}

static void start_look(Running *running, LoopCallback *work) {
    Look *look = xcalloc(1, sizeof *look);
    *look = (Look){running, .text = buffer_make(BUFFER_DERIVED)};
    running->work = look;
    running->stop = stop_look;
    look->worker = worker_start(running->plan->toolbox->setup.loop, work, report_look, look);
}

static ActionStatus plan_look(Plan *plan, struct stat *found, Error *error) {
    const ActionStatus status = plan_locate(plan, error);
    if (status != ACTION_DONE)
        return status;
    const Workspace *layer = plan_layer(plan);
    if (!layer)
        return FAILED(error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    return safe_file_stat(layer, plan->path, found, error);
}

static ActionStatus plan_read(Plan *plan, Error *error) {
    struct stat found;
    const ActionStatus status = plan_look(plan, &found, error);
    if (status != ACTION_DONE)
        return status;
    if (!S_ISREG(found.st_mode))
        return safe_file_refuse_kind(plan->path, &found, error);
    char *size = text_size((size_t)found.st_size);
    buffer_addf(&plan->effect, "shows %s (%s) to the model", plan->path, size);
    free(size);
    return ACTION_DONE;
}

static void note_reading(const Running *running, LinesShown shown) {
    const Plan *plan = running->plan;
    readings_add(&plan->files->readings, plan->path, running->file_hash, shown.first, shown.last,
                 shown.total);
}

// The text of a notebook is not what the file holds.
static void note_extract(const Running *running, LinesShown shown) {
    (void)shown;
    readings_add_part(&running->plan->files->readings, running->plan->path);
}

static void read_file(void *context) {
    Look *look = context;
    Running *running = look->running;
    const Plan *plan = running->plan;
    const Workspace *layer = plan_layer(plan);
    Snapshot file = {0};
    look->status = layer ? safe_file_read(layer, plan->path, &file, &look->error) : ACTION_DONE;
    if (look->status == ACTION_DONE && !file.exists)
        look->status = FAILED(&look->error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    const RawDocument raw = {buffer_str(&file.bytes), plan->path, .type = READ_AS};
    // A range of lines may start inside a private key.
    masking_learn(&plan->files->placeholders, raw.bytes);
    running->file_hash = str_hash(raw.bytes);
    look->needs_converter = convert_kind(&raw) != DOCUMENT_PLAIN;
    running->lines_shown = look->needs_converter ? note_extract : note_reading;
    if (look->needs_converter)
        buffer_add(&look->text, raw.bytes);
    else if (look->status == ACTION_DONE && !convert_to_text(&raw, &look->text, &look->error))
        look->status = ACTION_FAILED;
    snapshot_free(&file);
}

static void run_read(Running *running) {
    start_look(running, read_file);
}

const Runner read_file_runner = {plan_read, run_read};

static ActionStatus plan_list(Plan *plan, Error *error) {
    struct stat found;
    const ActionStatus status = plan_look(plan, &found, error);
    if (status != ACTION_DONE)
        return status;
    if (!S_ISDIR(found.st_mode))
        return FAILED(error, "%s is not a folder; read_file shows what a file holds", plan->path);
    buffer_addf(&plan->effect, "shows the names in %s/ to the model", plan->path);
    return ACTION_DONE;
}

// With the whole path, which a small model can pass to the next call as it stands.
static void add_entry(Strings *lines, const char *path, const FolderEntry *entry) {
    const char *name = entry->name;
    const struct stat found = entry->status;
    char *line = strcmp(path, ".") == 0 ? xstrdup(name) : xformat("%s/%s", path, name);
    for (char *c = line; (c = strpbrk(c, "\r\n")) != NULL;)
        *c = '?';
    if (S_ISREG(found.st_mode)) {
        char *size = text_size((size_t)found.st_size);
        strings_addf(lines, "%s (%s)", line, size);
        free(size);
    } else if (S_ISDIR(found.st_mode)) {
        strings_addf(lines, "%s/", line);
    } else {
        strings_addf(lines, "%s (%s)", line, S_ISLNK(found.st_mode) ? "link" : "not a file");
    }
    free(line);
}

static ActionStatus list_entries(const Plan *plan, Strings *lines, Error *error) {
    FolderEntries entries = {0};
    const ActionStatus status = draft_read_folder(plan->draft, &plan->toolbox->workspace,
                                                  plan->path, LISTING_ENTRY_LIMIT, &entries, error);
    size_t hidden = 0;
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].name[0] == '.' && plan->consent == CONSENT_GRANT)
            hidden++;
        else
            add_entry(lines, plan->path, &entries.items[i]);
        free(entries.items[i].name);
    }
    free(entries.items);
    strings_sort(lines);
    if (hidden)
        strings_addf(lines, "[%zu hidden, not listed.]", hidden);
    return status;
}

static void list_folder(void *context) {
    Look *look = context;
    Strings lines = {0};
    look->status = list_entries(look->running->plan, &lines, &look->error);
    for (size_t i = 0; i < lines.count; i++)
        buffer_addf(&look->text, "%s%s", i ? "\n" : "", lines.items[i]);
    strings_free(&lines);
}

static void run_list(Running *running) {
    start_look(running, list_folder);
}

const Runner list_dir_runner = {plan_list, run_list};
