// The folder that file tools stay inside.
#pragma once

// `path`, taken from `workspace`, as an absolute path with links followed as far as it exists. The
// caller frees it. NULL if it cannot be resolved. This is the gate's resolver.
char *workspace_resolve(const char *workspace, const char *path);
