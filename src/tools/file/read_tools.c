// read_file and list_dir.
#include "base/text.h"
#include "document/convert.h"
#include "guard/content/masking.h"
#include "tools/runner.h"

enum { LISTING_ENTRY_LIMIT = 200000 };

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

static void run_read(Running *running) {
    const Plan *plan = running->plan;
    const Workspace *layer = plan_layer(plan);
    Snapshot file = {0};
    Error error = {0};
    ActionStatus status = layer ? safe_file_read(layer, plan->path, &file, &error) : ACTION_DONE;
    // A range of lines may start inside a private key.
    masking_learn(&plan->files->placeholders, buffer_str(&file.bytes));
    const RawDocument raw = {buffer_str(&file.bytes), plan->path, .type = "text/plain"};
    running->lines_shown = convert_kind(&raw) == DOCUMENT_PLAIN ? note_reading : note_extract;
    running->file_hash = str_hash(buffer_str(&file.bytes));
    if (status == ACTION_DONE && !file.exists)
        status = FAILED(&error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    // HTML stays as it is written, so that it can be edited.
    if (status == ACTION_DONE)
        running_finish_source(running, raw.bytes, raw.name, raw.type);
    else
        running_fail(running, status, &error);
    buffer_free(&file.bytes);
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

static void run_list(Running *running) {
    Error error = {0};
    Strings lines = {0};
    const ActionStatus status = list_entries(running->plan, &lines, &error);
    char *text = strings_join(&lines, "\n");
    if (status == ACTION_DONE)
        running_finish_lines(running, str(text));
    else
        running_fail(running, status, &error);
    free(text);
    strings_free(&lines);
}

const Runner list_dir_runner = {plan_list, run_list};
