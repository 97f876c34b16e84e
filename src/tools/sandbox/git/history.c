// The cache's folder holds `layer`, which names the mask, and for each worktree its tracked private
// files and, if it needs one, another index.
#include "tools/sandbox/git/history.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "base/path.h"
#include "tools/sandbox/git/cache.h"
#include "tools/sandbox/git/index.h"
#include "tools/sandbox/git/mask.h"
#include "tools/sandbox/git/strays.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

typedef struct {
    const GitScope *scope;
    const Repository *repository;
} History;

static char *worktree_file(const char *folder, const char *own, const char *kind) {
    return xformat("%s/worktrees/%016" PRIx64 ".%s", folder, str_hash(str(own)), kind);
}

// The copy keeps the time, by which git knows which entries are too new to rely on.
static bool copy_index_without(Git git, Str paths) {
    char *real = path_join(git.git_folder, "index");
    char *copy = worktree_file(git.folder, git.git_folder, "index");
    char *variable = xformat("GIT_INDEX_FILE=%s", copy);
    git.variable = variable;
    Buffer bytes = git_buffer();
    struct stat status;
    const bool ok =
        stat(real, &status) == 0 && cache_read(git.git_folder, "index", &bytes) &&
        cache_write(git.folder, copy, buffer_str(&bytes)) &&
        git_run(&git, "update-index --no-split-index --force-remove -z --stdin", paths, NULL) &&
        utimensat(AT_FDCWD, copy, (struct timespec[]){status.st_mtim, status.st_mtim}, 0) == 0;
    buffer_free(&bytes);
    free(variable);
    free(copy);
    free(real);
    return ok;
}

static bool read_worktree(const Git *git, const PrivateFiles *private_files, Buffer *entries) {
    GitIndex index;
    char *tracked = worktree_file(git->folder, git->git_folder, "tracked");
    const bool ok =
        git_index_read(git, private_files, &index) &&
        buffer_add(entries, buffer_str(&index.entries)) &&
        (!index.tracked.length || cache_write(git->folder, tracked, buffer_str(&index.tracked))) &&
        (!index.staged.length || copy_index_without(*git, buffer_str(&index.staged)));
    free(tracked);
    git_index_free(&index);
    return ok;
}

static bool fill(void *context, const char *folder) {
    const History *history = context;
    const Repository *repository = history->repository;
    // A submodule's repository lies inside its parent's.
    char *main_top = str_is(str(path_last_part(repository->common)), ".git")
                         ? path_resolve(repository->common, "..")
                         : xstrdup(repository->top);
    PrivateFiles *private_files = private_files_new(history->scope->settings, main_top);
    Git git = {.folder = folder, .stop = history->scope->stop};
    Strings worktrees = repository_worktrees(repository);
    Buffer entries = buffer_make(BUFFER_DERIVED);
    cache_remove(folder, "worktrees");
    cache_remove(folder, "layer");
    bool ok = true;
    for (size_t i = 0; i < worktrees.count && ok; i++) {
        git.git_folder = worktrees.items[i];
        ok = read_worktree(&git, private_files, &entries);
    }
    git.git_folder = repository->common;
    Buffer strays = git_buffer();
    Buffer layer = git_buffer();
    ok = ok && strays_find(&git, private_files, buffer_str(&entries), &strays) &&
         mask_make(&git, repository->objects, buffer_str(&strays), &layer) &&
         cache_write(folder, "layer", buffer_str(&layer));
    buffer_free(&layer);
    buffer_free(&strays);
    buffer_free(&entries);
    strings_free(&worktrees);
    private_files_free(private_files);
    free(main_top);
    return ok;
}

static bool use(void *context, const char *folder) {
    const History *history = context;
    const GitScope *scope = history->scope;
    const Repository *repository = history->repository;
    Buffer layer = git_buffer();
    const bool ok =
        cache_read(folder, "layer", &layer) && (!layer.length || cache_touch(layer.data));
    if (ok && layer.length)
        mounts_add(scope->mounts, MOUNT_LAYER, repository->objects, layer.data);
    char *real = path_join(repository->own, "index");
    char *copy = worktree_file(folder, repository->own, "index");
    if (path_exists(folder, copy))
        mounts_add(scope->mounts, MOUNT_PROTECT, real, copy);
    char *tracked = worktree_file(folder, repository->own, "tracked");
    git_scope_add_tracked(scope, repository->top, folder, tracked);
    free(tracked);
    free(copy);
    free(real);
    buffer_free(&layer);
    return ok;
}

bool history_show(const GitScope *scope, const Repository *repository) {
    char *folder = git_scope_folder(scope, repository->common);
    const bool ok = cache_use(folder, repository_stamp(repository), scope->stop, fill, use,
                              &(History){scope, repository});
    free(folder);
    return ok;
}
