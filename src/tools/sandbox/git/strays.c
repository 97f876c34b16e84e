#include "tools/sandbox/git/strays.h"

#include "tools/sandbox/git/cache.h"
#include "tools/sandbox/git/index.h"

// Each list has an id on each line.
typedef struct {
    const Git *git;
    const PrivateFiles *private_files;
    Buffer all; // sorted
    size_t line_length, count;
    bool *cleared; // for each of `all`
    Buffer tips;   // of the branches and tags
} Audit;

static int compare_id(const void *id, const void *line) {
    const Str *wanted = id;
    return memcmp(wanted->data, line, wanted->length);
}

static void clear(Audit *audit, Str id) {
    if (id.length + 1 != audit->line_length)
        return;
    const char *line = bsearch(&id, audit->all.data, audit->count, audit->line_length, compare_id);
    if (line)
        audit->cleared[(size_t)(line - audit->all.data) / audit->line_length] = true;
}

static void clear_all(Audit *audit, Str ids) {
    for (Str id; str_split(&ids, '\n', &id);)
        clear(audit, id);
}

static void list_objects(const Audit *audit, bool cleared, Buffer *out) {
    for (size_t i = 0; i < audit->count; i++)
        if (audit->cleared[i] == cleared)
            buffer_add(out, (Str){audit->all.data + i * audit->line_length, audit->line_length});
}

// Clears what `starts` lead to and `ends` do not. With `found_private`, it passes over private
// files, and says whether there were any.
static bool walk(Audit *audit, Str starts, Str ends, bool *found_private) {
    if (!starts.length)
        return true;
    Buffer input = git_buffer();
    Buffer output = git_buffer();
    buffer_add(&input, starts);
    for (Str id; str_split(&ends, '\n', &id);)
        buffer_addf(&input, "^%.*s\n", STR_ARGS(id));
    char *words = xformat("rev-list --objects --missing=allow-any --ignore-missing%s --stdin",
                          found_private ? "" : " --no-object-names");
    const bool ok = git_run(audit->git, words, buffer_str(&input), &output);
    for (Str rest = buffer_str(&output), line, id;
         ok && str_split(&rest, '\n', &line) && str_split(&line, ' ', &id);) {
        char *path = found_private && line.length ? str_copy(line) : NULL;
        if (path && private_files_match(audit->private_files, path))
            *found_private = true;
        else
            clear(audit, id);
        free(path);
    }
    free(words);
    buffer_free(&input);
    buffer_free(&output);
    return ok;
}

// The note is the old tips, an empty line, and what was cleared. It does not hold once a commit
// with a private file has left the history.
static bool clear_history(Audit *audit) {
    Buffer note = buffer_make(BUFFER_DERIVED);
    cache_read(audit->git->folder, "cleared", &note);
    const size_t gap = str_find(buffer_str(&note), STR("\n\n"));
    const Str old_tips = str_slice(buffer_str(&note), 0, gap == NOT_FOUND ? 0 : gap + 1);
    const Str tips = buffer_str(&audit->tips);
    const bool is_same = str_equal(old_tips, tips);
    bool lost_private = false;
    const bool holds =
        old_tips.length && (is_same || walk(audit, old_tips, tips, &lost_private)) && !lost_private;
    if (holds)
        clear_all(audit, str_from(buffer_str(&note), old_tips.length));
    const bool ok = (holds && is_same) || walk(audit, tips, holds ? old_tips : STR(""), NULL);
    buffer_free(&note);
    return ok;
}

// Trees, commits and tags hold only names and messages.
static bool clear_other_commits(Audit *audit) {
    Buffer left = git_buffer();
    Buffer kinds = git_buffer();
    Buffer commits = git_buffer();
    list_objects(audit, false, &left);
    const bool ok = !left.length || git_run(audit->git, "cat-file --batch-check=%(objecttype)",
                                            buffer_str(&left), &kinds);
    Str ids = buffer_str(&left);
    for (Str rest = buffer_str(&kinds), kind, id;
         ok && str_split(&rest, '\n', &kind) && str_split(&ids, '\n', &id);) {
        if (str_is(kind, "commit"))
            buffer_addf(&commits, "%.*s\n", STR_ARGS(id));
        else if (str_is(kind, "tree") || str_is(kind, "tag"))
            clear(audit, id);
    }
    // Pruning may have left these broken, and then their blobs stay strays.
    bool found_private = false;
    walk(audit, buffer_str(&commits), buffer_str(&audit->tips), &found_private);
    if (!*audit->git->stop)
        clear_all(audit, buffer_str(&commits));
    buffer_free(&left);
    buffer_free(&kinds);
    buffer_free(&commits);
    return ok && !*audit->git->stop;
}

static bool write_note(const Audit *audit) {
    Buffer note = buffer_make(BUFFER_DERIVED);
    buffer_addf(&note, "%s\n", buffer_text(&audit->tips));
    list_objects(audit, true, &note);
    const bool ok = cache_write(audit->git->folder, "cleared", buffer_str(&note));
    buffer_free(&note);
    return ok;
}

bool strays_find(const Git *git, const PrivateFiles *private_files, Str entries, Buffer *strays) {
    Audit audit = {git, private_files, .all = git_buffer(), .tips = git_buffer()};
    // The tips come first, so that all they lead to is in the list.
    bool ok = git_run(git, "rev-parse --branches --tags --remotes", STR(""), &audit.tips) &&
              git_run(git, "cat-file --batch-all-objects --buffer --batch-check=%(objectname)",
                      STR(""), &audit.all);
    if (ok && audit.all.length) {
        audit.line_length = strcspn(audit.all.data, "\n") + 1;
        audit.count = audit.all.length / audit.line_length;
        audit.cleared = xcalloc(audit.count, sizeof *audit.cleared);
        ok = clear_history(&audit) && clear_other_commits(&audit) && write_note(&audit);
        for (Str entry; str_split(&entries, '\0', &entry);)
            clear(&audit, git_index_entry_id(entry));
        list_objects(&audit, false, strays);
    }
    free(audit.cleared);
    buffer_free(&audit.all);
    buffer_free(&audit.tips);
    return ok;
}
