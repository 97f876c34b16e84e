#include "tools/sandbox/git.h"

#include <limits.h>
#include <unistd.h>

#include "os/child.h"
#include "os/file.h"
#include "tools/sandbox/mounts.h"

enum { GIT_TIME_LIMIT_MS = 10000 };

// The keys that are kept in a section, from its header; empty if none are.
static Str kept_keys(Str header) {
    static const struct {
        const char *section, *keys;
    } kept[] = {
        {"core", "repositoryformatversion filemode bare ignorecase symlinks precomposeunicode "
                 "autocrlf eol worktree sparsecheckout sparsecheckoutcone"},
        {"extensions", "objectformat refstorage worktreeconfig partialclone relativeworktrees"},
        {"index", "sparse"},
        {"branch", "remote merge"},
        {"remote", "fetch promisor"},
        {"submodule", "active"},
    };
    const Str inside = str_slice(header, 1, header.length - 1);
    const Str section = str_slice(inside, 0, str_find(inside, STR(" ")));
    for (size_t i = 0; i < COUNT(kept); i++)
        if (str_is_one_of_any_case(section, str(kept[i].section)) &&
            !str_contains(inside, STR("]")))
            return str(kept[i].keys);
    return STR("");
}

char *git_filter_config(Str config) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    Str keys = STR("");
    if (str_starts(config, STR("\xEF\xBB\xBF")))
        config = str_from(config, 3);
    for (Str line; str_split(&config, '\n', &line);) {
        line = str_slice(line, 0, str_find(line, STR(" #")));
        line = str_trim(str_slice(line, 0, str_find(line, STR(" ;"))));
        const bool is_plain = !str_contains(line, STR("@")) && !str_contains(line, STR("//")) &&
                              !str_contains(line, STR("\\"));
        const bool is_header = str_starts(line, STR("["));
        if (is_header)
            keys = is_plain && str_ends(line, STR("]")) ? kept_keys(line) : STR("");
        const Str key = str_trim(str_slice(line, 0, str_find(line, STR("="))));
        if (is_header ? keys.length > 0 : is_plain && str_is_one_of_any_case(key, keys))
            buffer_addf(&out, "%.*s\n", STR_ARGS(line));
    }
    return buffer_take(&out);
}

// The path that the file `name` in `folder` holds after `prefix`, resolved; or NULL.
static char *read_pointer(const char *folder, const char *name, Str prefix) {
    char *file = path_join(folder, name);
    Buffer text = buffer_make(PATH_MAX);
    char *path = NULL;
    if (file_read(file, &text, NULL) && str_starts(buffer_str(&text), prefix)) {
        char *written = str_copy(str_trim(str_from(buffer_str(&text), prefix.length)));
        path = path_resolve(folder, written);
        free(written);
    }
    buffer_free(&text);
    free(file);
    return path;
}

// A .git file can name any folder, so the claim is checked from the other side.
char *git_outer_folder(const char *workspace) {
    char *own = read_pointer(workspace, ".git", STR("gitdir:"));
    if (!own)
        return NULL;
    char *back = read_pointer(own, "gitdir", STR(""));
    char *file = path_join(workspace, ".git");
    const size_t modules = str_find(str(own), STR("/.git/modules/"));
    const size_t worktrees = str_find(str(own), STR("/worktrees/"));
    char *folder = NULL;
    if (modules != NOT_FOUND && strncmp(own, workspace, modules + 1) == 0) {
        folder = xstrdup(own);
    } else if (worktrees != NOT_FOUND && back && strcmp(back, file) == 0 &&
               !path_below(workspace, own)) {
        folder = read_pointer(own, "commondir", STR(""));
        char *expected = path_resolve(own, "../..");
        if (folder && !str_is(str(expected), folder)) {
            free(folder);
            folder = NULL;
        }
        free(expected);
    }
    free(file);
    free(back);
    free(own);
    return folder;
}

void git_tracked(const char *workspace, const Strings *paths, Strings *tracked) {
    Strings command = {0};
    // A repository's own settings could name a program to run as its monitor.
    arguments_add(&command, "git --git-dir=.git --work-tree=. --literal-pathspecs "
                            "-c core.fsmonitor=false ls-files -z --");
    for (size_t i = 0; i < paths->count; i++)
        strings_add(&command, str(paths->items[i]));
    Buffer output = buffer_make(16 * MIB);
    const ChildSetup setup = {
        .command = &command, .folder = workspace, .bare = true, .time_limit_ms = GIT_TIME_LIMIT_MS};
    if (child_run(&setup, &output, NULL) == 0) {
        Str rest = buffer_str(&output);
        for (Str path; str_split(&rest, '\0', &path);)
            strings_add(tracked, path);
    }
    buffer_free(&output);
    strings_free(&command);
}
