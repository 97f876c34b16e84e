// Runs git outside the sandbox, on a repository whose settings may name programs: it gets no hook,
// monitor, filter, network or work tree.
#pragma once

#include <stdatomic.h>

#include "base/buffer.h"

typedef struct {
    const char *git_folder;
    const char *folder;   // one of ours, which it runs in and takes for the work tree
    const char *variable; // NAME=value; or NULL
    const char *borrowed; // another folder of objects to read; or NULL
    const char *path;     // the one path that it is limited to; or NULL
    const atomic_bool *stop;
} Git;

// `words` have spaces between them. Appends the output unless `output` is NULL. Blocks.
bool git_run(const Git *git, const char *words, Str input, Buffer *output);
// For git's output. Some millions of objects fit.
Buffer git_buffer(void);
