// read_file and list_dir.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/text.h"
#include "tools/runner.h"

enum { LISTING_ENTRY_LIMIT = 200000 };

static ActionStatus plan_look(Plan *plan, struct stat *found, Error *error) {
    const ActionStatus status = plan_locate(plan, error);
    if (status != ACTION_DONE)
        return status;
    return safe_file_stat(&plan->toolbox->workspace, plan->path, found, error);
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

static void run_read(Running *running) {
    const Plan *plan = running->plan;
    Snapshot file;
    Error error = {0};
    ActionStatus status = safe_file_read(&plan->toolbox->workspace, plan->path, &file, &error);
    if (status == ACTION_DONE && !file.exists)
        status = FAILED(&error, SAFE_FILE_MISSING_MESSAGE, plan->path);
    // HTML stays as it is written, so that it can be edited.
    if (status == ACTION_DONE)
        running_finish_source(running, buffer_str(&file.bytes), plan->path, "text/plain");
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
static void add_entry(Strings *lines, DIR *folder, const char *path, const char *name) {
    char *line = strcmp(path, ".") == 0 ? xstrdup(name) : xformat("%s/%s", path, name);
    for (char *c = line; (c = strpbrk(c, "\r\n")) != NULL;)
        *c = '?';
    struct stat found = {0};
    fstatat(dirfd(folder), name, &found, AT_SYMLINK_NOFOLLOW);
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

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static ActionStatus list_entries(const Plan *plan, DIR *folder, Strings *lines, Error *error) {
    size_t hidden = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        if (lines->count + hidden == LISTING_ENTRY_LIMIT)
            return FAILED(error, "%s holds more than the limit of %d entries", plan->path,
                          LISTING_ENTRY_LIMIT);
        if (name[0] == '.' && plan->consent == CONSENT_GRANT)
            hidden++;
        else
            add_entry(lines, folder, plan->path, name);
    }
    if (lines->count)
        qsort(lines->items, lines->count, sizeof *lines->items, compare_lines);
    if (hidden)
        strings_addf(lines, "[%zu hidden, not listed.]", hidden);
    return ACTION_DONE;
}

static void run_list(Running *running) {
    const Plan *plan = running->plan;
    Error error = {0};
    Strings lines = {0};
    int descriptor = -1;
    ActionStatus status =
        safe_file_open_folder(&plan->toolbox->workspace, plan->path, &descriptor, &error);
    DIR *folder = status == ACTION_DONE ? fdopendir(descriptor) : NULL;
    if (folder) {
        status = list_entries(plan, folder, &lines, &error);
        closedir(folder);
    } else if (status == ACTION_DONE) {
        status = FAILED(&error, "cannot list %s: %s", plan->path, strerror(errno));
        close(descriptor);
    }
    char *text = strings_join(&lines, "\n");
    if (status == ACTION_DONE)
        running_finish_lines(running, str(text));
    else
        running_fail(running, status, &error);
    free(text);
    strings_free(&lines);
}

const Runner list_dir_runner = {plan_list, run_list};
