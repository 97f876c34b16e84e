// Where a git repository keeps its parts. Nothing here runs git.
#pragma once

#include "base/str.h"

// The paths are absolute, with no links in them.
typedef struct {
    char *top;     // of the work tree
    char *own;     // holds its HEAD and index
    char *common;  // holds what its worktrees share; often the same folder
    char *objects; // in that
} Repository;

// The one that `top`/.git is or names. Close it in any case.
bool repository_open(Repository *repository, const char *top);
// The nearest one of the user's own that `folder` lies in. Close it in any case.
bool repository_open_above(Repository *repository, const char *folder);
void repository_close(Repository *repository);

// A .git file can name any folder. This is whether that folder names the work tree in return.
bool repository_confirms_top(const Repository *repository);
// The `own` folder of each of its worktrees.
Strings repository_worktrees(const Repository *repository);
// Changes with the objects, the references and the indexes; see os/stamp.h.
uint64_t repository_stamp(const Repository *repository);
