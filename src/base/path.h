// Paths as people and models write them. The caller frees each `char *`.
#pragma once

#include "base/str.h"

const char *path_home(void);
// What follows the last slash, or all of a path that has none.
const char *path_last_part(const char *path);
// "~/x" as a full path; anything else as it is.
char *path_expand_home(const char *path);
// `path`, taken from `workspace` unless it is absolute or starts with "~/".
char *path_join(const char *workspace, const char *path);
// The same as an absolute path, with links followed as far as it exists. NULL if it cannot be
// resolved.
char *path_resolve(const char *workspace, const char *path);
// The same from a `root` that is resolved already, and is not looked at again.
char *path_resolve_below(const char *root, const char *path);

// Gives the target of the link at an absolute path, for the caller to free; NULL if none is there.
typedef char *LinkReader(const void *context, const char *path);
// The reader for the real file system.
char *path_read_link(const void *unused, const char *path);
// Like path_resolve, for a view of the file system that has links of its own.
char *path_resolve_with(const char *workspace, const char *path, LinkReader *read_link,
                        const void *context);
// `path` from `folder` ("." for the folder itself), pointing into `path`. NULL if it is outside.
const char *path_below(const char *folder, const char *path);
// `name` in our folder below the XDG `variable`, or else below `usual` in the home folder.
char *path_xdg(const char *variable, const char *usual, const char *name);
// Whether anything has that name, even a link that leads nowhere.
bool path_exists(const char *workspace, const char *path);
