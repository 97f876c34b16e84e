// The cache's folder is the copy's git folder. Beside git's own files it holds `source`, the real
// HEAD that its commits were made from, and `tracked`.
#include "tools/sandbox/git/subfolder.h"

#include <sys/stat.h>

#include "os/file.h"
#include "os/folder.h"
#include "tools/sandbox/git/cache.h"
#include "tools/sandbox/git/config.h"
#include "tools/sandbox/git/import.h"
#include "tools/sandbox/git/index.h"

#define PACK_OBJECTS                                                                               \
    "pack-objects -q --revs --window=0 --delta-base-offset --non-empty --missing=allow-any "

typedef struct {
    const GitScope *scope;
    const Repository *repository;
    const char *workspace;
    Git real, copy;
} Subfolder;

// What stands beside the workspace in the sandbox is not the repository's.
static void exclude_surroundings(Str part, Buffer *rules) {
    Buffer folder = buffer_make(BUFFER_DERIVED);
    for (Str name; str_split(&part, '/', &name);) {
        buffer_addf(rules, "%s/*\n", buffer_text(&folder));
        buffer_add_char(&folder, '/');
        for (size_t i = 0; i < name.length; i++)
            buffer_addf(&folder, "%s%c", strchr("*?[\\", name.data[i]) ? "\\" : "", name.data[i]);
        buffer_addf(rules, "!%s/\n", buffer_text(&folder));
    }
    buffer_free(&folder);
}

static bool write_settings(const Subfolder *subfolder) {
    const char *common = subfolder->repository->common;
    char *path = path_join(common, "config");
    char *config = git_read_config(path, CONFIG_FOR_COPY);
    Buffer rules = buffer_make(BUFFER_DERIVED);
    exclude_surroundings(str(subfolder->real.path), &rules);
    cache_read(common, "info/exclude", &rules);
    const bool ok = cache_write(subfolder->copy.folder, "config", str(config)) &&
                    cache_write(subfolder->copy.folder, "info/exclude", buffer_str(&rules));
    buffer_free(&rules);
    free(config);
    free(path);
    return ok;
}

static bool start_afresh(const char *folder, const char *branch) {
    static const char *const old[] = {"source", "objects", "refs", "logs"};
    for (size_t i = 0; i < COUNT(old); i++)
        cache_remove(folder, old[i]);
    char *head = xformat("ref: %s\n", branch);
    char *objects = path_join(folder, "objects/pack/");
    char *references = path_join(folder, "refs/");
    const bool ok = cache_write(folder, "HEAD", str(head)) && file_make_parents(objects, NULL) &&
                    file_make_parents(references, NULL);
    free(references);
    free(objects);
    free(head);
    return ok;
}

static bool copy_commits(const Subfolder *subfolder) {
    const char *folder = subfolder->copy.folder;
    Git real = subfolder->real;
    real.path = NULL;
    Buffer name = git_buffer();
    Buffer source = git_buffer();
    Buffer known = git_buffer();
    git_run(&real, "symbolic-ref -q HEAD", STR(""), &name);
    const bool has_commit = git_run(&real, "rev-parse -q --verify HEAD", STR(""), &source);
    buffer_add(&source, buffer_str(&name));
    char *branch =
        name.length ? str_copy(str_trim(buffer_str(&name))) : xstrdup("refs/heads/detached");
    const bool ok =
        (cache_read(folder, "source", &known) &&
         str_equal(buffer_str(&known), buffer_str(&source))) ||
        (start_afresh(folder, branch) &&
         (!has_commit ||
          (import_commits(&subfolder->real, &subfolder->copy, branch) &&
           git_run(&subfolder->copy, PACK_OBJECTS "--all objects/pack/commits", STR(""), NULL))) &&
         !*real.stop && cache_write(folder, "source", buffer_str(&source)));
    free(branch);
    buffer_free(&known);
    buffer_free(&source);
    buffer_free(&name);
    return ok;
}

static bool copy_index(const Subfolder *subfolder, const GitIndex *index) {
    const Git *copy = &subfolder->copy;
    char *packs = path_join(copy->folder, "objects/pack");
    Strings names = folder_list(packs);
    for (size_t i = 0; i < names.count; i++)
        if (str_starts(str(names.items[i]), STR("staged-")))
            cache_remove(packs, names.items[i]);
    strings_free(&names);
    free(packs);
    cache_remove(copy->folder, "index");
    cache_remove(copy->folder, "index.lock");
    Buffer tree = git_buffer();
    buffer_add_char(&tree, '^');
    if (!git_run(copy, "rev-parse -q --verify HEAD^{tree}", STR(""), &tree))
        buffer_truncate(&tree, 0);
    const bool ok =
        git_run(copy, "update-index -z --index-info", buffer_str(&index->entries), NULL) &&
        git_run(copy, PACK_OBJECTS "--indexed-objects objects/pack/staged", buffer_str(&tree),
                NULL) &&
        cache_write(copy->folder, "tracked", buffer_str(&index->tracked));
    buffer_free(&tree);
    return ok;
}

static bool fill(void *context, const char *folder) {
    const Subfolder *subfolder = context;
    PrivateFiles *private_files =
        private_files_new(subfolder->scope->settings, subfolder->workspace);
    GitIndex index;
    bool ok = git_index_read(&subfolder->real, private_files, &index);
    if (ok && index.entries.length)
        ok = write_settings(subfolder) && copy_commits(subfolder) && copy_index(subfolder, &index);
    else
        cache_remove(folder, "index");
    git_index_free(&index);
    private_files_free(private_files);
    return ok;
}

// Without the rules of the folders above, git would list what it should ignore.
static void show_rules_above(const Subfolder *subfolder) {
    static const char *const names[] = {".gitignore", ".gitattributes"};
    PrivateFiles *private_files =
        private_files_new(subfolder->scope->settings, subfolder->workspace);
    char *folder = xstrdup(subfolder->workspace);
    while (strcmp(folder, subfolder->repository->top) != 0) {
        *strrchr(folder, '/') = '\0';
        for (size_t i = 0; i < COUNT(names); i++) {
            char *path = path_join(folder, names[i]);
            struct stat status;
            if (lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                !private_files_match(private_files, path))
                mounts_add(subfolder->scope->mounts, MOUNT_READ, path, NULL);
            free(path);
        }
    }
    free(folder);
    private_files_free(private_files);
}

// The parts are mounted one by one, which leaves room for the folders of submodules.
static bool use(void *context, const char *folder) {
    static const char *const parts[] = {"HEAD", "config", "index", "info", "objects", "refs"};
    const Subfolder *subfolder = context;
    const char *top = subfolder->repository->top;
    if (!path_exists(folder, "index"))
        return false;
    for (size_t i = 0; i < COUNT(parts); i++) {
        char *path = xformat("%s/.git/%s", top, parts[i]);
        char *source = path_join(folder, parts[i]);
        mounts_add(subfolder->scope->mounts, MOUNT_READ, path, source);
        free(source);
        free(path);
    }
    show_rules_above(subfolder);
    git_scope_add_tracked(subfolder->scope, top, folder, "tracked");
    return true;
}

void subfolder_show(const GitScope *scope, const Repository *repository, const char *workspace) {
    char *subject = xformat("%s\n%s", repository->own, workspace);
    char *folder = git_scope_folder(scope, subject);
    free(subject);
    Subfolder subfolder = {
        scope,
        repository,
        workspace,
        .real = {repository->own, folder, .path = path_below(repository->top, workspace),
                 .stop = scope->stop},
        .copy = {folder, folder, .borrowed = repository->objects, .stop = scope->stop},
    };
    // Such a path would need quoting in what is said to git.
    if (!strpbrk(subfolder.real.path, "\n\""))
        cache_use(folder, repository_stamp(repository), scope->stop, fill, use, &subfolder);
    free(folder);
}
