#include "tools/draft/git.h"

#include <unistd.h>

#include "os/child.h"
#include "os/file.h"

enum { GIT_TIME_LIMIT_MS = 60000, GIT_BATCH_PATHS = 20000 };

typedef struct {
    const char *folder;
    const char *repository; // one that holds nothing, with `folder` as its tree; NULL for the real
    Str input;
    Buffer *output;
} GitRun;

// Returns the exit status, or -1.
static int run_git(GitRun run, const char *const *arguments) {
    Strings command = {0};
    static const char *const start[] = {"git", "--no-pager", "-c", "core.fsmonitor="};
    for (size_t i = 0; i < COUNT(start); i++)
        strings_add(&command, str(start[i]));
    if (run.repository) {
        strings_addf(&command, "--git-dir=%s", run.repository);
        strings_add(&command, STR("--work-tree=."));
    }
    for (; *arguments; arguments++)
        strings_add(&command, str(*arguments));
    const int status = child_run(&(ChildSetup){.command = &command,
                                               .folder = run.folder,
                                               .takes_input = true,
                                               .input = run.input,
                                               .time_limit_ms = GIT_TIME_LIMIT_MS},
                                 run.output, NULL);
    strings_free(&command);
    return status;
}

// The least that git takes for a repository. The caller frees its path.
static char *make_empty_repository(const Draft *draft) {
    static const char *const folders[] = {"objects/", "refs/"};
    for (size_t i = 0; i < COUNT(folders); i++) {
        char *folder = xformat("%s/empty.git/%s", draft->folder, folders[i]);
        file_make_parents(folder, NULL);
        free(folder);
    }
    char *head = xformat("%s/empty.git/HEAD", draft->folder);
    if (access(head, F_OK) != 0)
        file_replace(head, STR("ref: refs/heads/main\n"), NULL);
    *strrchr(head, '/') = '\0';
    return head;
}

// Git answers with the ignored paths in the order given. "./" keeps a name from being magic.
static bool check_ignore(GitRun run, const Strings *paths, bool *ignored) {
    static const char *const arguments[] = {"check-ignore", "--no-index", "-z", "--stdin", NULL};
    Buffer input = buffer_make(BUFFER_DERIVED);
    Buffer output = buffer_make(BUFFER_DERIVED);
    bool ok = true;
    for (size_t first = 0; first < paths->count && ok; first += GIT_BATCH_PATHS) {
        const size_t end = size_min(first + GIT_BATCH_PATHS, paths->count);
        for (size_t i = first; i < end; i++) {
            buffer_addf(&input, "./%s", paths->items[i]);
            buffer_add_char(&input, '\0');
        }
        run.input = buffer_str(&input);
        run.output = &output;
        const int status = run_git(run, arguments);
        ok = status == 0 || status == 1;
        size_t at = first;
        for (Str rest = buffer_str(&output), path; str_split(&rest, '\0', &path);) {
            while (at < end && !str_is(str_from(path, 2), paths->items[at]))
                at++;
            if (at < end)
                ignored[at] = true;
        }
        buffer_truncate(&input, 0);
        buffer_truncate(&output, 0);
    }
    buffer_free(&input);
    buffer_free(&output);
    return ok;
}

// No rule hides a tracked file. Only a path that really exists can be one, so this is rarely asked.
static void unmark_tracked(const Workspace *workspace, const Strings *paths, bool *ignored) {
    bool may_be_tracked = false;
    for (size_t i = 0; i < paths->count && !may_be_tracked; i++) {
        char *full = ignored[i] ? workspace_absolute(workspace, paths->items[i]) : NULL;
        struct stat found;
        may_be_tracked = full && lstat(full, &found) == 0;
        free(full);
    }
    Buffer output = buffer_make(BUFFER_DERIVED);
    if (may_be_tracked)
        run_git((GitRun){.folder = workspace->root, .output = &output},
                (const char *const[]){"ls-files", "-z", NULL});
    Strings tracked = {0}; // git lists them sorted
    for (Str rest = buffer_str(&output), path; str_split(&rest, '\0', &path);)
        strings_add(&tracked, path);
    for (size_t i = 0; i < paths->count; i++)
        ignored[i] = ignored[i] && !strings_has_sorted(&tracked, paths->items[i]);
    strings_free(&tracked);
    buffer_free(&output);
}

static bool has_own_rules(const Draft *draft) {
    Strings files = {0};
    Strings hidden = {0};
    draft_list(draft, &files, &hidden);
    bool found = false;
    for (size_t i = 0; i < files.count && !found; i++)
        found = str_is(str(files.items[i]), ".gitignore") ||
                str_ends(str(files.items[i]), STR("/.gitignore"));
    strings_free(&files);
    strings_free(&hidden);
    return found;
}

// A folder that is no repository yet may have its .gitignore already.
void git_find_ignored(const Draft *draft, const Strings *paths, bool *ignored) {
    if (paths->count == 0)
        return;
    const Workspace *workspace = draft->overlay.real;
    char *empty = make_empty_repository(draft);
    if (!check_ignore((GitRun){.folder = workspace->root}, paths, ignored))
        check_ignore((GitRun){.folder = workspace->root, .repository = empty}, paths, ignored);
    if (has_own_rules(draft))
        check_ignore((GitRun){.folder = draft_upper(draft), .repository = empty}, paths, ignored);
    unmark_tracked(workspace, paths, ignored);
    free(empty);
}

bool git_add_blob_id(const Draft *draft, const char *file, Buffer *out, Error *error) {
    Buffer id = buffer_make(BUFFER_DERIVED);
    const bool ok =
        run_git((GitRun){.folder = draft->overlay.real->root, .output = &id},
                (const char *const[]){"hash-object", "--no-filters", file, NULL}) == 0 ||
        FAIL(error, "a patch for a binary file needs git, which failed or is missing");
    buffer_add(out, str_trim(buffer_str(&id)));
    buffer_free(&id);
    return ok;
}

bool git_owns_path(const char *path) {
    for (Str rest = str(path), part; str_split(&rest, '/', &part);)
        if (str_equal_any_case(part, STR(".git")))
            return true;
    return false;
}
