#include "tools/sandbox/git/index.h"

static Str entry_path(Str entry) {
    return str_from(entry, str_find(entry, STR("\t")) + 1);
}

Str git_index_entry_id(Str entry) {
    Str id = STR("");
    str_split(&entry, ' ', &id);
    str_split(&entry, ' ', &id);
    return id;
}

static void add_item(Buffer *list, Str item) {
    buffer_add(list, item);
    buffer_add_char(list, '\0');
}

static bool sort_out_private(Git git, Str entries, GitIndex *index) {
    Buffer questions = git_buffer();
    Buffer answers = git_buffer();
    for (Str rest = entries, entry; str_split(&rest, '\0', &entry);) {
        const Str path = entry_path(entry);
        buffer_addf(&questions, "HEAD:%s\n", str_contains(path, STR("\n")) ? "" : path.data);
    }
    git.path = NULL;
    const bool ok =
        git_run(&git, "cat-file --batch-check=%(objecttype)", buffer_str(&questions), &answers);
    Str kinds = buffer_str(&answers);
    for (Str entry, kind; str_split(&entries, '\0', &entry) && str_split(&kinds, '\n', &kind);) {
        const bool is_tracked = str_is(kind, "blob");
        add_item(is_tracked ? &index->tracked : &index->staged, entry_path(entry));
        if (is_tracked)
            add_item(&index->entries, entry);
    }
    buffer_free(&questions);
    buffer_free(&answers);
    return ok;
}

bool git_index_read(const Git *git, const PrivateFiles *private_files, GitIndex *index) {
    *index = (GitIndex){git_buffer(), git_buffer(), git_buffer()};
    Buffer all = git_buffer();
    Buffer private = git_buffer();
    bool ok = git_run(git, "ls-files --stage -z", STR(""), &all);
    const size_t skipped = git->path ? strlen(git->path) + 1 : 0;
    for (Str rest = buffer_str(&all), entry; ok && str_split(&rest, '\0', &entry);) {
        const char *path = str_from(entry_path(entry), skipped).data;
        const bool is_submodule = str_starts(entry, STR("160000"));
        add_item(!is_submodule && private_files_match(private_files, path) ? &private
                                                                           : &index->entries,
                 entry);
    }
    ok = ok && (!private.length || sort_out_private(*git, buffer_str(&private), index));
    buffer_free(&all);
    buffer_free(&private);
    return ok;
}

void git_index_free(GitIndex *index) {
    buffer_free(&index->entries);
    buffer_free(&index->tracked);
    buffer_free(&index->staged);
}
