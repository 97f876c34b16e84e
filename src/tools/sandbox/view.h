// Decides what a command in the sandbox sees: the workspace, the system and the user's toolchains,
// and no private file. docs/sandbox.md has the whole list.
#pragma once

#include <stdatomic.h>

#include "settings/settings.h"
#include "tools/file/workspace.h"
#include "tools/sandbox/mounts.h"

typedef struct View View;

// Does no work yet. The settings and the workspace must outlive it.
View *view_new(const Settings *settings, const Workspace *workspace);
void view_free(View *view);
// Appends them, not yet arranged. It blocks, for less time after the first call, and is safe on any
// thread. Once `*stop` is set, it returns early with only some of them.
void view_list_mounts(View *view, const atomic_bool *stop, Mounts *mounts);
