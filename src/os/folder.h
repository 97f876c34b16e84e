// Folders by descriptor, so that no link is followed.
#pragma once

#include "base/str.h"

// Opens the folder `name` in `parent`, which may be AT_FDCWD, or -1 for none. -1 on failure.
int folder_open(int parent, const char *name);
// Ignores -1.
void folder_close(int folder);
// Appends the names in it, sorted, without "." and "..". False, with errno set, if it cannot.
bool folder_names(int folder, Strings *names);
// The same by its path; empty if it cannot be read.
Strings folder_list(const char *path);
// Removes whatever `name` is, with all that it holds, whatever its permissions.
void folder_remove_tree(int parent, const char *name);
// Does so for each entry whose name starts with `prefix` and that is more than `seconds` old.
void folder_remove_old(const char *path, const char *prefix, int64_t seconds);
