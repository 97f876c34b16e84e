// What the work on git's part of a command's view is given, and adds to.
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
} GitScope;

// The cache's folder for `subject`, under today's patterns of private files. The caller frees it.
char *git_scope_folder(const GitScope *scope, const char *subject);
// Adds the paths that the file `name` in `folder` lists, as GitIndex does, to `tracked`.
void git_scope_add_tracked(const GitScope *scope, const char *top, const char *folder,
                           const char *name);
