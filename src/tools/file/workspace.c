#include "tools/file/workspace.h"

#include <errno.h>
#include <limits.h>
#include <strings.h>
#include <unistd.h>

#include "os/file.h"

enum { WORKSPACE_LINK_LIMIT = 40 };

static char *full_path(const char *workspace, const char *path) {
    char *expanded = file_expand_home(path);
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

char *workspace_resolve(const char *workspace, const char *path) {
    char here[PATH_MAX];
    char *full = full_path(workspace, path);
    Buffer resolved = buffer_make(PATH_MAX - 1);
    int links_left = WORKSPACE_LINK_LIMIT;
    const bool ok = strlen(path) < PATH_MAX &&
                    (full[0] == '/' ||
                     (getcwd(here, sizeof here) && follow(&resolved, str(here), &links_left))) &&
                    follow(&resolved, str(full), &links_left);
    char *result = ok ? xstrdup(resolved.length ? resolved.data : "/") : NULL;
    buffer_free(&resolved);
    free(full);
    return result;
}

bool workspace_open(Workspace *workspace, const char *folder, Error *error) {
    struct stat found;
    *workspace = (Workspace){.root = realpath(folder, NULL)};
    if (!workspace->root || stat(workspace->root, &found) != 0)
        return FAIL(error, "cannot use %s as the workspace: %s", folder, strerror(errno));
    return S_ISDIR(found.st_mode) || FAIL(error, "the workspace %s is not a folder", folder);
}

void workspace_close(Workspace *workspace) {
    free(workspace->root);
    strings_free(&workspace->kept);
}

// Case is ignored because many file systems ignore it, and the file may not exist yet.
static bool keeps_path(const Workspace *workspace, const char *path) {
    bool kept = false;
    for (size_t i = 0; i < workspace->kept.count && !kept; i++) {
        char *own = workspace_resolve("/", workspace->kept.items[i]);
        const size_t length = str(own).length;
        kept = own && strncasecmp(path, own, length) == 0 && (!path[length] || path[length] == '/');
        free(own);
    }
    return kept;
}

bool workspace_keeps_file(const Workspace *workspace, const struct stat *file) {
    for (size_t i = 0; i < workspace->kept.count; i++) {
        struct stat own;
        if (stat(workspace->kept.items[i], &own) == 0 && own.st_dev == file->st_dev &&
            own.st_ino == file->st_ino)
            return true;
    }
    return false;
}

// NULL if `path` is not in `folder`.
static const char *path_below(const char *folder, const char *path) {
    const size_t length = str_is(str(folder), "/") ? 0 : strlen(folder);
    if (strcmp(folder, path) == 0)
        return ".";
    return strncmp(folder, path, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

ActionStatus workspace_locate(const Workspace *workspace, const char *path, char **inside,
                              Error *error) {
    char *resolved = workspace_resolve(workspace->root, path);
    if (!resolved)
        return UNSAFE(error, "the path is too long, or its links go round in a circle");
    const char *below = path_below(workspace->root, resolved);
    ActionStatus status = ACTION_DONE;
    if (!below)
        status = UNSAFE(error, "%s is outside the workspace", path);
    else if (keeps_path(workspace, resolved))
        status = UNSAFE(error, WORKSPACE_KEPT_MESSAGE, path);
    else
        *inside = xstrdup(below);
    free(resolved);
    return status;
}

bool workspace_is_link(const Workspace *workspace, const char *path) {
    char *full = full_path(workspace->root, path);
    struct stat found;
    const bool link = lstat(full, &found) == 0 && S_ISLNK(found.st_mode);
    free(full);
    return link;
}

char *workspace_absolute(const Workspace *workspace, const char *inside) {
    return xformat("%s/%s", workspace->root[1] ? workspace->root : "", inside);
}
