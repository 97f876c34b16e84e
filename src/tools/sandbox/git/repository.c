#include "tools/sandbox/git/repository.h"

#include <fcntl.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/stamp.h"

enum { REFERENCE_DEPTH_LIMIT = 32 };

// The path after `prefix` in a line of the file `name` in `folder`, resolved; or NULL.
static char *read_pointer(const char *folder, const char *name, Str prefix) {
    char *file = path_join(folder, name);
    struct stat status;
    Buffer text = buffer_make(MIB);
    if (stat(file, &status) == 0 && S_ISREG(status.st_mode))
        file_read(file, &text, NULL);
    char *path = NULL;
    for (Str rest = buffer_str(&text), line; !path && str_split(&rest, '\n', &line);) {
        line = str_trim(line);
        if (!str_take_prefix(&line, prefix))
            continue;
        char *written = str_copy(str_trim(line));
        path = path_resolve(folder, written);
        free(written);
    }
    buffer_free(&text);
    free(file);
    return path;
}

bool repository_open(Repository *repository, const char *top) {
    char *own = read_pointer(top, ".git", STR("gitdir:"));
    *repository = (Repository){xstrdup(top), .own = own ? own : path_resolve(top, ".git")};
    if (!repository->own || !path_exists(repository->own, "HEAD"))
        return false;
    char *common = read_pointer(repository->own, "commondir", STR(""));
    repository->common = common ? common : xstrdup(repository->own);
    repository->objects = path_join(repository->common, "objects");
    struct stat status;
    return lstat(repository->objects, &status) == 0 && S_ISDIR(status.st_mode);
}

bool repository_open_above(Repository *repository, const char *folder) {
    char *top = xstrdup(folder);
    bool found = false;
    for (char *slash; !found && (slash = strrchr(top, '/')) != top;) {
        *slash = '\0';
        found = path_exists(top, ".git");
    }
    *repository = (Repository){0};
    struct stat status;
    found = found && repository_open(repository, top) && stat(repository->own, &status) == 0 &&
            status.st_uid == geteuid();
    free(top);
    return found;
}

void repository_close(Repository *repository) {
    free(repository->top);
    free(repository->own);
    free(repository->common);
    free(repository->objects);
}

// A submodule says so in its settings, and a linked worktree in a file of its own.
bool repository_confirms_top(const Repository *repository) {
    const bool is_linked = strcmp(repository->own, repository->common) != 0;
    char *named = is_linked ? read_pointer(repository->own, "gitdir", STR(""))
                            : read_pointer(repository->own, "config", STR("worktree ="));
    char *wanted = path_resolve(repository->top, is_linked ? ".git" : ".");
    char *above = path_resolve(repository->own, "../..");
    const bool confirms = named && str_is(str(wanted), named) &&
                          !path_below(repository->top, repository->own) &&
                          (!is_linked || str_is(str(above), repository->common));
    free(above);
    free(wanted);
    free(named);
    return confirms;
}

Strings repository_worktrees(const Repository *repository) {
    char *path = path_join(repository->common, "worktrees");
    Strings names = folder_list(path);
    Strings folders = {0};
    strings_add(&folders, str(repository->common));
    for (size_t i = 0; i < names.count; i++) {
        char *own = xformat("%s/%s", path, names.items[i]);
        if (path_exists(own, "HEAD"))
            strings_add(&folders, str(own));
        free(own);
    }
    strings_free(&names);
    free(path);
    return folders;
}

static uint64_t add_stamp(uint64_t stamp, int parent, const char *name, size_t depth) {
    struct stat status;
    if (fstatat(parent, name, &status, 0) != 0)
        return stamp;
    stamp = stamp_join(stamp, stamp_of(&status));
    const int folder = depth && S_ISDIR(status.st_mode) ? folder_open(parent, name) : -1;
    Strings names = {0};
    if (folder >= 0)
        folder_names(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        stamp = add_stamp(stamp, folder, names.items[i], depth - 1);
    strings_free(&names);
    folder_close(folder);
    return stamp;
}

uint64_t repository_stamp(const Repository *repository) {
    static const struct {
        const char *name;
        size_t depth;
    } parts[] = {
        {"HEAD", 0},        {"index", 0},    {"config", 0},  {"info/exclude", 0},
        {"packed-refs", 0}, {"reftable", 0}, {"objects", 1}, {"refs", REFERENCE_DEPTH_LIMIT}};
    Strings worktrees = repository_worktrees(repository);
    uint64_t stamp = worktrees.count;
    for (size_t i = 0; i < worktrees.count; i++) {
        const int own = folder_open(AT_FDCWD, worktrees.items[i]);
        for (size_t j = 0; j < COUNT(parts); j++)
            stamp = add_stamp(stamp, own, parts[j].name, parts[j].depth);
        folder_close(own);
    }
    strings_free(&worktrees);
    return stamp;
}
