// Searches or lists the workspace as the draft shows it, less ignored, private and own files.
#pragma once

#include <stdatomic.h>

#include "base/pattern.h"
#include "guard/private_files.h"
#include "tools/draft/draft.h"

// More would not fit a context, and no model reads them.
enum { TREE_RESULT_LIMIT = 2000 };

typedef struct {
    const Workspace *workspace;
    const Draft *draft; // or NULL
    const PrivateFiles *private_files;
    const char *path;    // a file or a folder, as draft_locate gives it
    const char *pattern; // a regular expression; NULL lists the files
    const Pattern *glob; // that a path must match; or NULL
    const char *names;   // see glob_for_names
    bool with_hidden;
    const atomic_bool *stop;
    void (*matched)(void *context, const char *path, size_t lines); // for each file; or NULL
    void *context;
} TreeQuery;

// Appends each "path" or "path:NUMBER:text", sorted. It stops at one more than the limit. Blocks.
bool tree_search(const TreeQuery *query, Strings *results, Error *error);
