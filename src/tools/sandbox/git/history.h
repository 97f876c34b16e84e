// What a command sees of a repository whose whole work tree it may read.
#pragma once

#include "tools/sandbox/git/scope.h"

// Adds the mounts that hide its stray blobs and its staged private files. If it fails, the objects
// must stay hidden.
bool history_show(const GitScope *scope, const Repository *repository);
