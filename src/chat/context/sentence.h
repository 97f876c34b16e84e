// The sentences and words of prose, for what is carried from one summary to the next.
#pragma once

#include "base/str.h"

// Each takes the next one off `rest`. A word is a run of letters.
Str sentence_take(Str *rest);
bool sentence_take_word(Str *rest, Str *word);

// Whether it has a name or a figure that `known` lacks. A name is a capitalised word after the
// first.
bool sentence_adds_name(Str sentence, Str known);
bool sentence_adds_figure(Str sentence, Str known);
