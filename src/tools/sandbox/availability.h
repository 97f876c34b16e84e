// Whether this machine can run the sandbox over a workspace.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    Error cause;      // has no message if it can
    const char *cure; // or NULL
} Availability;

// Appends the seccomp filter, and tries bubblewrap, which blocks for a few milliseconds.
Availability availability_check(const char *workspace, Buffer *filter);
