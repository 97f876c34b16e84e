// The folder that file tools stay inside.
#pragma once

#include <sys/stat.h>

#include "base/path.h"
#include "tools/status.h"

#define WORKSPACE_KEPT_MESSAGE "%s holds chaperone's own settings, prompt or log"

typedef struct {
    char *root;   // absolute, with no links in it
    Strings kept; // chaperone's own files and folders, as absolute paths; they need not exist
} Workspace;

bool workspace_open(Workspace *workspace, const char *folder, Error *error);
void workspace_close(Workspace *workspace);

// Resolves `path` and checks that a file tool may have it. `*inside` is the path from the root
// ("." for the root itself) with no links or ".." in it, for the caller to free.
ActionStatus workspace_locate(const Workspace *workspace, const char *path, char **inside,
                              Error *error);
// The same, in a view of the workspace that has links of its own.
ActionStatus workspace_locate_with(const Workspace *workspace, const char *path,
                                   LinkReader *read_link, const void *context, char **inside,
                                   Error *error);
// Whether an absolute path with no links in it is one of those kept, or lies in one.
bool workspace_keeps_path(const Workspace *workspace, const char *path);
// Whether the file is one of those kept, under whatever name.
bool workspace_keeps_file(const Workspace *workspace, const struct stat *file);
// The absolute form of a path from workspace_locate. The caller frees it.
char *workspace_absolute(const Workspace *workspace, const char *inside);
