// A persona that introduces itself, or uses the terms of its trade, repeats a little of its prompt.
// This tells such a quote from a leak.
#pragma once

#include "guard/leak/leak.h"
#include "guard/leak/match/similarity.h"

// `quote` is the part of `sentence` that the exact layer matched. Only the guard's own model can
// vouch for it, and `meaning` may be NULL.
bool quote_is_harmless(const LeakGuard *guard, Str sentence, Str quote, const Meaning *meaning);
