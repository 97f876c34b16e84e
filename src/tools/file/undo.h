// Taking back a change to a file.
#pragma once

#include "store/store.h"

// Reverses the last change not yet undone, and keeps what that replaces. Returns what was done, in
// words, for the caller to free.
char *undo_last(Store *store, Error *error);
