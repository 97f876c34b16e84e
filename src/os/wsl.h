// Under WSL2, Windows is another machine than Linux, unless its network is mirrored.
#pragma once

#include "base/str.h"

// The address of Windows, or NULL if this is not WSL2. The caller frees these.
char *wsl_find_windows(void);
// The default route's gateway in the text of /proc/net/route, or NULL.
char *wsl_read_gateway(Str routes);
