// A large file as read-only memory.
#pragma once

#include "base/error.h"
#include "base/str.h"

bool mapping_open(const char *path, Str *bytes, Error *error);
// An empty mapping is ignored.
void mapping_close(Str bytes);
