// The seccomp filter: the system calls that would reach past the sandbox's namespaces.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// Appends the filter as bubblewrap's --seccomp reads it.
bool syscalls_compile_filter(Buffer *filter, Error *error);
