// What a model says around a value, where that shows the value not to be its whole answer. The
// phrases are in data/format.
#pragma once

#include "base/str.h"

// Whether a comment or a remark says that items were left out, as "and 12 more" does.
bool prose_says_shortened(Str remark);
// Whether the value between these two texts is only an example, as in a refusal.
bool prose_says_example(Str before, Str after);
