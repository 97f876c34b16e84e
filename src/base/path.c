#include "base/path.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

const char *path_home(void) {
    const char *folder = getenv("HOME");
    return folder ? folder : "";
}

const char *path_last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

char *path_read_link(const void *unused, const char *path) {
    (void)unused;
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? NULL : str_copy((Str){target, (size_t)length});
}

typedef struct {
    Buffer resolved;
    int links_left;
    LinkReader *read_link;
    const void *context;
} Resolution;

// Unlike realpath, this follows a link to something that does not exist, as creating a file would.
static bool follow(Resolution *state, Str rest) {
    Buffer *resolved = &state->resolved;
    if (str_starts(rest, STR("/")))
        buffer_truncate(resolved, 0);
    for (Str part; str_split(&rest, '/', &part);) {
        if (str_is(part, ".."))
            drop_last_part(resolved);
        if (part.length == 0 || str_is(part, ".") || str_is(part, ".."))
            continue;
        if (!buffer_add_char(resolved, '/') || !buffer_add(resolved, part))
            return false;
        char *target = state->read_link(state->context, resolved->data);
        if (!target)
            continue;
        drop_last_part(resolved);
        const bool ok = state->links_left-- > 0 && follow(state, str(target));
        free(target);
        if (!ok)
            return false;
    }
    return true;
}

char *path_resolve_with(const char *workspace, const char *path, LinkReader *read_link,
                        const void *context) {
    char here[PATH_MAX];
    char *full = path_join(workspace, path);
    Resolution state = {buffer_make(PATH_MAX - 1), PATH_LINK_LIMIT, read_link, context};
    const bool ok = strlen(path) < PATH_MAX &&
                    (full[0] == '/' || (getcwd(here, sizeof here) && follow(&state, str(here)))) &&
                    follow(&state, str(full));
    char *result = ok ? xstrdup(state.resolved.length ? state.resolved.data : "/") : NULL;
    buffer_free(&state.resolved);
    free(full);
    return result;
}

char *path_resolve(const char *workspace, const char *path) {
    return path_resolve_with(workspace, path, path_read_link, NULL);
}

char *path_resolve_below(const char *root, const char *path) {
    if (path[0] == '~' || strlen(path) >= PATH_MAX)
        return path_resolve(root, path);
    Resolution state = {buffer_make(PATH_MAX - 1), PATH_LINK_LIMIT, path_read_link, NULL};
    const bool ok =
        buffer_add(&state.resolved, root[1] ? str(root) : STR("")) && follow(&state, str(path));
    char *result = ok ? xstrdup(state.resolved.length ? state.resolved.data : "/") : NULL;
    buffer_free(&state.resolved);
    return result;
}

const char *path_below(const char *folder, const char *path) {
    const size_t length = str_is(str(folder), "/") ? 0 : strlen(folder);
    if (strcmp(folder, path) == 0)
        return ".";
    return strncmp(folder, path, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

char *path_xdg(const char *variable, const char *usual, const char *name) {
    const char *base = getenv(variable);
    // The XDG specification has relative values ignored, which keeps settings out of the workspace.
    if (base && base[0] == '/')
        return xformat("%s/chaperone/%s", base, name);
    return xformat("%s/%s/chaperone/%s", path_home(), usual, name);
}

bool path_exists(const char *workspace, const char *path) {
    char *full = path_join(workspace, path);
    struct stat found;
    const bool exists = lstat(full, &found) == 0;
    free(full);
    return exists;
}
