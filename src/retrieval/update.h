// Brings an index up to date with its folder, reading only the files that changed. It blocks.
#pragma once

#include "guard/private_files.h"
#include "retrieval/index.h"

// Another thread may read these at any time.
typedef struct {
    atomic_size_t done, total;
} Counts;

typedef struct {
    const char *folder; // absolute, with no links in it
    const char *encoding;
    const PrivateFiles *private_files;
    const Strings *own_paths; // whatever starts with one of these stays out too
    Counts *files;            // of those that changed

    size_t added;      // passages
    size_t unreadable; // files, changed or not, other than pictures and programs
    Error first_fault; // of those; the caller clears it
} Update;

void index_update(Index *index, Update *update);
