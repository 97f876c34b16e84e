// The files that LM Studio keeps on this machine.
#pragma once

#include "base/str.h"

// The path of a file in its home, whether or not that exists. The caller frees it.
char *lm_studio_path(const char *name);
// Appends every path that could be that file, or could decide where it is.
void lm_studio_candidates(const char *name, Strings *paths);
// The port that its server last used, or 0 if it does not say.
unsigned lm_studio_port(void);
