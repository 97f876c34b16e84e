// Globs as people and models write them: * ? [a-z] {a,b} and **, with case ignored.
#pragma once

#include "base/pattern.h"

// The pattern matches a path from the workspace. A glob with no slash matches a name at any depth,
// and one that names a folder matches all that is in it.
Pattern *glob_compile(Str glob, Error *error);
// A glob for ripgrep that the name of every matching file matches too, so that it need not list the
// others. NULL if that is not simple to say. The caller frees it.
char *glob_for_names(Str glob);
