// Checksums of files, in the two forms that a model hub gives.
#pragma once

#include <stdatomic.h>

#include "base/error.h"

// Loads the library that checksum_matches needs.
bool checksum_prepare(Error *error);
// `wanted` is 64 hex digits of SHA-256, or the 40 of a git blob's id. It reads the whole file, so
// it belongs on a worker, and gives up once `*stop` is set.
bool checksum_matches(int descriptor, const char *wanted, const atomic_bool *stop);
