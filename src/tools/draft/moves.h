// A move is a deletion and an addition, and to apply the first alone would lose the file.
#pragma once

#include "tools/draft/review.h"
#include "tools/draft/upper.h"

// Leaves out each deletion whose content lives on in a row that is left out, or in a file that git
// ignores. `ignored` has a flag for each entry.
void moves_hold_halves(Review *review, const Overlay *overlay, const UpperEntries *entries,
                       const bool *ignored);
