// Tells whether a file, or the list of names in a folder, may have changed.
#pragma once

#include <stdint.h>
#include <sys/stat.h>

// Equals no stamp, not even itself.
#define STAMP_UNSETTLED UINT64_C(0)

// STAMP_UNSETTLED if it changed so recently that another change might leave its time as it is.
uint64_t stamp_of(const struct stat *status);
// One stamp for both.
uint64_t stamp_join(uint64_t first, uint64_t second);
