// Two texts, with the words marked that only one of them has.
#pragma once

#include "ui/term/line.h"

// Appends `before` to `left` and `after` to `right`, both whole. Where a thousand words or more
// lie between the first difference and the last, all of them are marked.
void word_diff(Str before, Str after, Line *left, Line *right);
