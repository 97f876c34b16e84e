// Files that hold secrets, which no trust or grant covers: those of data/private-files.txt and the
// `private_files` setting, and the hidden entries of the home folder.
#pragma once

#include "settings/settings.h"

typedef struct PrivateFiles PrivateFiles;

// `workspace` is absolute, with no links in it. If it lies in a hidden folder of the home folder,
// such as ~/.config/nvim, the user chose that folder, so being hidden there does not count.
PrivateFiles *private_files_new(const Settings *settings, const char *workspace);
void private_files_free(PrivateFiles *files);

// Judges a path as it is written, absolute or from the workspace. It must hold no links or "..".
// Touches no file, and is safe on any thread. End a folder with "/" to ask whether all of it is
// private.
bool private_files_match(const PrivateFiles *files, const char *path);
// A quick test for a walk: if not, an entry of that name is private only if its folder is.
bool private_files_may_match_name(const PrivateFiles *files, Str name);
// Fails if the absolute `path` is a link with an ordinary name that leads to a private file, since
// whoever attaches it may not know what it is.
bool private_files_check_link(const PrivateFiles *files, const char *path, Error *error);
