// Lists or searches the files under a folder with ripgrep. It honours .gitignore and .ignore files,
// in a repository or not, follows no links, and passes over .git and names with a line break.
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "base/str.h"

typedef struct {
    const char *folder;
    const Strings *paths; // from `folder`, and never ignored themselves; NULL for all of it
    const char *pattern;  // a regular expression; NULL lists the files
    const char *names;    // a glob that the name of each file must match; or NULL
    bool with_hidden;
    const atomic_bool *stop; // another thread may set it, to end the run soon; or NULL
    // Takes each file or each match, in no order of files; false ends the run. `path` is from
    // `folder`. `match` is "NUMBER:text", with a long line cut short, or empty in a listing.
    bool (*take)(void *context, const char *path, Str match);
    void *context;
} RipgrepQuery;

// Blocks, so it is for a worker. A file that cannot be read is no failure.
bool ripgrep_run(const RipgrepQuery *query, Error *error);
