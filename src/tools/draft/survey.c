// The bases of a draft's entries, and keeping them around a command.
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "tools/draft/draft_private.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

// A base keeps its content only for a merge, which is for text of an ordinary size.
#define BASE_CONTENT_LIMIT (4 * MIB)

uint64_t file_stamp(const struct stat *status) {
    const int64_t facts[] = {(int64_t)status->st_ino, status->st_size, status->st_mtim.tv_sec,
                             status->st_mtim.tv_nsec};
    return str_hash((Str){(const char *)facts, sizeof facts});
}

static int compare_base(const void *path, const void *base) {
    return strcmp(path, ((const Base *)base)->path);
}

const Base *survey_base(const Survey *survey, const char *path) {
    const Bases *bases = &survey->bases;
    return bases->count ? bsearch(path, bases->items, bases->count, sizeof(Base), compare_base)
                        : NULL;
}

bool survey_take(Draft *draft, Survey *survey, Error *error) {
    *survey = (Survey){0};
    upper_entries(&draft->overlay, &survey->entries);
    return bases_list(draft->bases, &survey->bases, error);
}

void survey_free(Survey *survey) {
    upper_entries_free(&survey->entries);
    bases_free(&survey->bases);
}

static bool put_base(Draft *draft, const char *path, const struct stat *status, const Str *content,
                     bool by_tool, Error *error) {
    const Base base = {.path = (char *)path,
                       .mode = status->st_mode,
                       .stamp = file_stamp(status),
                       .has_content = content && content->length <= BASE_CONTENT_LIMIT,
                       .by_tool = by_tool};
    return base_put(draft->bases, &base, content ? *content : STR(""), error);
}

bool draft_keep_base(Draft *draft, const char *path, const Snapshot *real, bool by_tool,
                     Error *error) {
    const Str content = buffer_str(&real->bytes);
    if (!real->exists)
        return put_base(draft, path, &(struct stat){0}, NULL, by_tool, error);
    return put_base(draft, path, &real->status, &content, by_tool, error);
}

static bool lacks_base(const Survey *survey, const UpperEntry *entry) {
    return entry->real.st_mode && !S_ISDIR(entry->real.st_mode) &&
           !survey_base(survey, entry->path);
}

// Afterwards, an entry with a real file and no base can only be the command's work.
static bool settle_bases(Draft *draft, const Survey *survey, Error *error) {
    bool *used = xcalloc(survey->bases.count + 1, sizeof *used);
    bool ok = true;
    for (size_t i = 0; i < survey->entries.count && ok; i++) {
        const UpperEntry *entry = &survey->entries.items[i];
        const Base *base = survey_base(survey, entry->path);
        if (base)
            used[base - survey->bases.items] = true;
        else if (lacks_base(survey, entry))
            ok = draft_keep_base(draft, entry->path, &(Snapshot){0}, false, error);
    }
    for (size_t i = 0; i < survey->bases.count && ok; i++)
        ok = used[i] || base_forget(draft->bases, survey->bases.items[i].path, error);
    free(used);
    return ok;
}

bool draft_before_command(Draft *draft, Error *error) {
    if (!draft_open(draft, error))
        return false;
    Survey survey = {0};
    bool ok = bases_begin(draft->bases, error) && survey_take(draft, &survey, error) &&
              settle_bases(draft, &survey, error);
    ok = bases_end(draft->bases, ok, error);
    survey_free(&survey);
    if (!ok)
        return false;
    unlink(draft->marker);
    const int marker = open(draft->marker, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (marker < 0)
        return FAIL(error, "cannot write %s: %s", draft->marker, strerror(errno));
    close(marker);
    return true;
}

static bool changed_since(const struct stat *file, struct timespec start) {
    const struct timespec changed = file->st_ctim;
    return changed.tv_sec != start.tv_sec ? changed.tv_sec > start.tv_sec
                                          : changed.tv_nsec > start.tv_nsec;
}

// Nobody knows which version the command read of a file that changed meanwhile, so it conflicts.
static bool keep_command_base(Draft *draft, const UpperEntry *entry, struct timespec start,
                              Error *error) {
    if (changed_since(&entry->real, start))
        return draft_keep_base(draft, entry->path, &(Snapshot){0}, false, error);
    Snapshot real = {0};
    const bool mergeable =
        !entry->implied && (size_t)entry->real.st_size <= BASE_CONTENT_LIMIT &&
        safe_file_capture(draft->overlay.real, entry->path, &real, NULL) == ACTION_DONE &&
        file_stamp(&real.status) == file_stamp(&entry->real) &&
        strlen(buffer_text(&real.bytes)) == real.bytes.length;
    const Str content = buffer_str(&real.bytes);
    const bool ok =
        put_base(draft, entry->path, &entry->real, mergeable ? &content : NULL, false, error);
    snapshot_free(&real);
    return ok;
}

bool draft_after_command(Draft *draft, Error *error) {
    struct stat marker = {0};
    stat(draft->marker, &marker);
    upper_normalize(&draft->overlay);
    Survey survey = {0};
    bool ok = bases_begin(draft->bases, error) && survey_take(draft, &survey, error);
    for (size_t i = 0; i < survey.entries.count && ok; i++)
        if (lacks_base(&survey, &survey.entries.items[i]))
            ok = keep_command_base(draft, &survey.entries.items[i], marker.st_mtim, error);
    ok = bases_end(draft->bases, ok, error);
    survey_free(&survey);
    if (ok)
        unlink(draft->marker);
    return ok;
}
