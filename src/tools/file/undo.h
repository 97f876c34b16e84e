// Taking back changes to files. It blocks, as step.h describes.
#pragma once

#include "store/changes.h"
#include "tools/file/workspace.h"

// Reverses the steps, all or none, and keeps what that replaces. Returns what was done, in words,
// for the caller to free.
char *undo_steps(const Workspace *workspace, Store *store, const RowIds *steps, Error *error);
// The same for the last turn that changed this workspace.
char *undo_last(const Workspace *workspace, Store *store, Error *error);
// Appends the paths that the steps changed, each once, from the workspace and without folders.
bool undo_list_paths(const Workspace *workspace, Store *store, const RowIds *steps, Strings *paths,
                     Error *error);
// Such as "a.txt, b.txt and 3 more". The caller frees it.
char *undo_name_paths(const Strings *paths);
