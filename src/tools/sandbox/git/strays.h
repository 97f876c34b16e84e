// Finds the blobs that may be private files and are no part of the history: what a stash, an
// amended commit or a `git add` has left among the objects.
//
// A blob is cleared if a branch or a tag leads to it, or if an index or any other commit holds it
// under an ordinary name. All others are strays, even those whose name nobody knows any more.
#pragma once

#include "guard/private_files.h"
#include "tools/sandbox/git/run.h"

// `entries` are those of the indexes, as GitIndex has them. Appends the ids, sorted, one a line.
// It notes in `git->folder` what it has cleared, so that the next call walks only what is new.
bool strays_find(const Git *git, const PrivateFiles *private_files, Str entries, Buffer *strays);
