// One command's view of git, while it is being worked out.
#pragma once

#include <stdatomic.h>

#include "settings/settings.h"
#include "tools/sandbox/git/repository.h"
#include "tools/sandbox/mounts.h"

typedef struct {
    const Settings *settings;
    const atomic_bool *stop;
    Mounts *mounts;
    // A tracked file is in the history anyway, and hiding it would break `git diff`.
    Strings *tracked; // the private ones, by their absolute paths
} GitView;

// The cache's folder for `subject`, under today's patterns of private files. The caller frees it.
char *git_view_folder(const GitView *view, const char *subject);
// Adds the paths that the file `name` in `folder` lists, as GitIndex does, to `tracked`.
void git_view_add_tracked(const GitView *view, const char *top, const char *folder,
                          const char *name);
