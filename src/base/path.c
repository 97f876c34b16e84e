#include "base/path.h"

#include <limits.h>
#include <unistd.h>

#include "base/buffer.h"

const char *path_home(void) {
    const char *folder = getenv("HOME");
    return folder ? folder : "";
}

char *path_expand_home(const char *path) {
    const bool in_home = path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    return in_home ? xformat("%s%s", path_home(), path + 1) : xstrdup(path);
}

enum { PATH_LINK_LIMIT = 40 };

char *path_join(const char *workspace, const char *path) {
    char *expanded = path_expand_home(path);
    char *full = expanded[0] == '/' ? xstrdup(expanded) : xformat("%s/%s", workspace, expanded);
    free(expanded);
    return full;
}

static void drop_last_part(Buffer *path) {
    const char *slash = strrchr(buffer_text(path), '/');
    buffer_truncate(path, slash ? (size_t)(slash - path->data) : 0);
}

// Unlike realpath, this follows a link to something that does not exist, as creating a file would.
static bool follow(Buffer *resolved, Str rest, int *links_left) {
    if (str_starts(rest, STR("/")))
        buffer_truncate(resolved, 0);
    for (Str part; str_split(&rest, '/', &part);) {
        if (str_is(part, ".."))
            drop_last_part(resolved);
        if (part.length == 0 || str_is(part, ".") || str_is(part, ".."))
            continue;
        if (!buffer_add_char(resolved, '/') || !buffer_add(resolved, part))
            return false;
        char target[PATH_MAX];
        const ssize_t length = readlink(resolved->data, target, sizeof target);
        if (length < 0)
            continue;
        drop_last_part(resolved);
        if ((*links_left)-- == 0 || !follow(resolved, (Str){target, (size_t)length}, links_left))
            return false;
    }
    return true;
}

char *path_resolve(const char *workspace, const char *path) {
    char here[PATH_MAX];
    char *full = path_join(workspace, path);
    Buffer resolved = buffer_make(PATH_MAX - 1);
    int links_left = PATH_LINK_LIMIT;
    const bool ok = strlen(path) < PATH_MAX &&
                    (full[0] == '/' ||
                     (getcwd(here, sizeof here) && follow(&resolved, str(here), &links_left))) &&
                    follow(&resolved, str(full), &links_left);
    char *result = ok ? xstrdup(resolved.length ? resolved.data : "/") : NULL;
    buffer_free(&resolved);
    free(full);
    return result;
}
