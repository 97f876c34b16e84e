// Putting several changes in place so that they can all be taken back until the last is made. New
// files are staged, and old ones set aside, under hidden names near where they belong.
#pragma once

#include "tools/file/safe_file.h"

typedef struct {
    char *path; // from the workspace
    Snapshot before, after;
    bool is_new; // `after` has no owner or attributes of its own, so it gets the usual ones
} FileChange;

typedef LIST(FileChange) FileChanges;

// Frees the paths and the snapshots too.
void file_changes_free(FileChanges *changes);
// By path, which puts a folder before what it holds.
void file_changes_sort(FileChanges *changes);
// In sorted changes. NULL if the path has none.
FileChange *file_changes_find(const FileChanges *changes, const char *path);

// The changes are sorted, and hold every folder that must be made.
typedef struct {
    const Workspace *workspace;
    RowId step;
    const FileChanges *changes;
} Swap;

// Writes the new files under their hidden names. Only this takes room on the disk.
bool swap_stage(const Swap *swap, Error *error);
// Whether each path still holds what its change expects.
bool swap_verify(const Swap *swap, Error *error);
bool swap_in(const Swap *swap, Error *error);

// These two need only the paths and modes, so that the log's record serves after a crash. They may
// be repeated.
// Takes back what swap_in did. `hashes` are those of the new contents: a file that was edited since
// stays. False if anything could not be put back.
bool swap_back(const Swap *swap, const uint64_t *hashes);
// Removes whatever has a hidden name.
void swap_clean(const Swap *swap);
