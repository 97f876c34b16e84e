// What the sandbox needs to know of a git repository.
#pragma once

#include "base/str.h"

// The settings that git needs to read a repository, and no others: a URL, a header or a helper may
// hold a token. The caller frees the result.
char *git_filter_config(Str config);
// The folder that holds the history of a linked worktree or a submodule at `workspace`, if its
// repository agrees that it is one. Else NULL. The caller frees it.
char *git_outer_folder(const char *workspace);
// Appends those of `paths`, which are from the workspace, that git tracks. Blocks.
void git_tracked(const char *workspace, const Strings *paths, Strings *tracked);
