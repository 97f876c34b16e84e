#include "tools/file/workspace.h"

#include <errno.h>
#include <strings.h>

#include "base/path.h"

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
bool workspace_keeps_path(const Workspace *workspace, const char *path) {
    bool kept = false;
    for (size_t i = 0; i < workspace->kept.count && !kept; i++) {
        char *own = path_resolve("/", workspace->kept.items[i]);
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

ActionStatus workspace_locate(const Workspace *workspace, const char *path, char **inside,
                              Error *error) {
    return workspace_locate_with(workspace, path, path_read_link, NULL, inside, error);
}

ActionStatus workspace_locate_with(const Workspace *workspace, const char *path,
                                   LinkReader *read_link, const void *context, char **inside,
                                   Error *error) {
    char *resolved = path_resolve_with(workspace->root, path, read_link, context);
    if (!resolved)
        return UNSAFE(error, "the path is too long, or its links go round in a circle");
    const char *below = path_below(workspace->root, resolved);
    ActionStatus status = ACTION_DONE;
    if (!below)
        status = UNSAFE(error, "%s is outside the workspace", path);
    else if (workspace_keeps_path(workspace, resolved))
        status = UNSAFE(error, WORKSPACE_KEPT_MESSAGE, path);
    else
        *inside = xstrdup(below);
    free(resolved);
    return status;
}

char *workspace_absolute(const Workspace *workspace, const char *inside) {
    return xformat("%s/%s", workspace->root[1] ? workspace->root : "", inside);
}
