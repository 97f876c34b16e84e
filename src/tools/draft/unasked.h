// The files of data/run-unasked.txt.
#pragma once

#include <stdbool.h>

#include "base/str.h"

// Who would run the file at `path`, such as "runs in CI"; empty if nobody. A link also counts if it
// stands where a folder of such files would.
Str unasked_warning(const char *path, bool is_link);
