// What only git can say. These block, and run git with no hook, pager or monitor of the repository.
#pragma once

#include "tools/draft/draft_private.h"

// Sets `ignored[i]` if git ignores `paths[i]`, by the workspace's rules or by those that the draft
// adds. A folder's path ends in a slash. Without git, nothing is ignored.
void git_find_ignored(const Draft *draft, const Strings *paths, bool *ignored);
// Appends the id that the file at an absolute path has as a blob of the workspace's repository.
bool git_add_blob_id(const Draft *draft, const char *file, Buffer *out, Error *error);
// Whether any part of the path is a repository's own folder.
bool git_owns_path(const char *path);
