#pragma once

// The path of a program on the PATH, for the caller to free; or NULL. Relative folders, which would
// be the workspace's, are passed over.
char *program_find(const char *name);
