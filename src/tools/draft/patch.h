// A review as a patch that `git apply` takes.
#pragma once

#include "tools/draft/review.h"

// Appends each row that could be applied, ticked or not; git has no form for an empty folder. A
// file with characters that may not be printed gets a binary hunk, so the patch is safe to show.
bool patch_write(const Draft *draft, const Review *review, Buffer *out, Error *error);
