// Paths as people and models write them. The caller frees each `char *`.
#pragma once

#include "base/str.h"

const char *path_home(void);
// "~/x" as a full path; anything else as it is.
char *path_expand_home(const char *path);
// `path`, taken from `workspace` unless it is absolute or starts with "~/".
char *path_join(const char *workspace, const char *path);
// The same as an absolute path, with links followed as far as it exists. NULL if it cannot be
// resolved.
char *path_resolve(const char *workspace, const char *path);
