// Git for a workspace that is only a part of a repository. The real objects would show all the
// rest, so a command gets a repository of its own in the same place, with that part alone.
#pragma once

#include "tools/sandbox/git/scope.h"

// Adds nothing if git tracks no file of the workspace, or if it fails.
void subfolder_show(const GitScope *scope, const Repository *repository, const char *workspace);
