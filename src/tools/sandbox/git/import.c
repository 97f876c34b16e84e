#include "tools/sandbox/git/import.h"

#include "guard/leak/match/keys.h"

// Oldest first: the ids of the commit and its parents, a line each for the author and the
// committer, and the message.
#define LOG                                                                                        \
    "-c log.follow=false log -z --reverse --parents --max-count=1000 --no-show-signature "         \
    "--no-notes --encoding=UTF-8 --date=raw "                                                      \
    "--format=%H%x20%P%n%an%x20<%ae>%x20%ad%n%cn%x20<%ce>%x20%cd%n%B HEAD"

// A stream for git fast-import.
typedef struct {
    const char *branch, *path;
    Keys marks; // by the hash of the real id
    Buffer stream;
} Import;

// `tree` is empty if the commit removed the folder.
static void add_commit(Import *import, Str entry, Str tree) {
    Str ids = STR("");
    Str id = STR("");
    Str author = STR("");
    Str committer = STR("");
    str_split(&entry, '\n', &ids);
    str_split(&ids, ' ', &id);
    str_split(&entry, '\n', &author);
    str_split(&entry, '\n', &committer);
    const uint32_t mark = (uint32_t)import->marks.count + 1;
    keys_set(&import->marks, str_hash(id), mark);
    char *message =
        xformat("%.*s\n\nOriginal-commit: %.*s\n", STR_ARGS(str_trim(entry)), STR_ARGS(id));
    Buffer *stream = &import->stream;
    buffer_addf(stream, "reset %s\ncommit %s\nmark :%u\n", import->branch, import->branch, mark);
    buffer_addf(stream, "author %.*s\ncommitter %.*s\ndata %zu\n%s", STR_ARGS(author),
                STR_ARGS(committer), strlen(message), message);
    bool is_first = true;
    for (Str parent; str_split(&ids, ' ', &parent);) {
        const uint32_t known = keys_get(&import->marks, str_hash(parent));
        if (known)
            buffer_addf(stream, "%s :%u\n", is_first ? "from" : "merge", known);
        is_first = is_first && !known;
    }
    buffer_add(stream, STR("deleteall\n"));
    if (tree.length)
        buffer_addf(stream, "M 040000 %.*s %s\n", STR_ARGS(tree), import->path);
    free(message);
}

// Appends a line of "ID KIND SIZE" for the folder in each commit.
static bool find_trees(Git from, Str log, Buffer *trees) {
    Buffer questions = git_buffer();
    for (Str entry; str_split(&log, '\0', &entry);)
        buffer_addf(&questions, "%.*s:%s\n", (int)strcspn(entry.data, " "), entry.data, from.path);
    from.path = NULL;
    const bool ok = git_run(&from, "cat-file --batch-check", buffer_str(&questions), trees);
    buffer_free(&questions);
    return ok;
}

bool import_commits(const Git *from, const Git *to, const char *branch) {
    Import import = {branch, from->path, .stream = git_buffer()};
    Buffer log = git_buffer();
    Buffer trees = git_buffer();
    bool ok = git_run(from, LOG, STR(""), &log) && find_trees(*from, buffer_str(&log), &trees);
    Str answers = buffer_str(&trees);
    for (Str rest = buffer_str(&log), entry, answer, id; ok && str_split(&rest, '\0', &entry) &&
                                                         str_split(&answers, '\n', &answer) &&
                                                         str_split(&answer, ' ', &id);) {
        const bool is_tree = !str_contains(id, STR(":")) && str_starts(answer, STR("tree "));
        add_commit(&import, entry, is_tree ? id : STR(""));
    }
    ok = ok && !import.stream.overflowed &&
         git_run(to, "fast-import --quiet --date-format=raw-permissive", buffer_str(&import.stream),
                 NULL);
    buffer_free(&trees);
    buffer_free(&log);
    buffer_free(&import.stream);
    free(import.marks.slots);
    return ok;
}
