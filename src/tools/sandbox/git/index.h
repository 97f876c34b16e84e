// The private files in a git index. One counts as tracked only once it is in HEAD.
#pragma once

#include "guard/private_files.h"
#include "tools/sandbox/git/run.h"

// Each item of these lists ends in a NUL. Paths are from the top of the work tree.
typedef struct {
    Buffer entries; // "MODE ID STAGE\tPATH", less those of `staged`
    Buffer tracked; // the paths of the private files that are in HEAD
    Buffer staged;  // and of the others
} GitIndex;

// With `git->path`, it reads only that folder, and `private_files` must be for it. Free the index
// in any case.
bool git_index_read(const Git *git, const PrivateFiles *private_files, GitIndex *index);
void git_index_free(GitIndex *index);
Str git_index_entry_id(Str entry);
