#include "tools/sandbox/git/scope.h"

#include "base/asset.h"
#include "tools/sandbox/git/cache.h"

char *git_scope_folder(const GitScope *scope, const char *subject) {
    char *patterns = strings_join(&scope->settings->private_files, "\n");
    char *key =
        xformat("%s\n%s\n%.*s", subject, patterns, STR_ARGS(asset_text("data/private-files.txt")));
    char *folder = cache_folder(str(key));
    free(key);
    free(patterns);
    return folder;
}

void git_scope_add_tracked(const GitScope *scope, const char *top, const char *folder,
                           const char *name) {
    Buffer paths = buffer_make(BUFFER_DERIVED);
    cache_read(folder, name, &paths);
    for (Str rest = buffer_str(&paths), path; str_split(&rest, '\0', &path);)
        strings_addf(scope->tracked, "%s/%s", top, path.data);
    buffer_free(&paths);
}
