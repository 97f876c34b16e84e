// What a model says around a value, where that shows the value not to be its whole answer. The
// phrases are in data/format.
#pragma once

#include "base/str.h"

// Whether a comment or a remark says that items were left out, as "and 12 more" does.
bool prose_says_shortened(Str remark);
// Whether a remark withdraws what came before it, as "Wait, that is wrong" does.
bool prose_takes_back(Str remark);
// Whether the text right after a list goes on with it: "..." or `and "c"`.
bool prose_goes_on(Str after);
// Whether the value between these two texts is only an example, as in a refusal.
bool prose_says_example(Str before, Str after);
