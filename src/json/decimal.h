// Exact arithmetic on JSON numbers as they were written. No double is involved, so nothing rounds.
#pragma once

#include "base/str.h"

enum { DECIMAL_MAX_DIVISOR_DIGITS = 18 };

// The length of the JSON number that starts `text`, or 0 if none does.
size_t decimal_length(Str text);

// The rest take whole JSON numbers.
int decimal_compare(Str a, Str b);
bool decimal_is_integer(Str number);
// Whether it is above zero, with at most DECIMAL_MAX_DIVISOR_DIGITS significant digits.
bool decimal_can_divide(Str divisor);
bool decimal_is_multiple(Str number, Str divisor);
// Of an integer that is not negative; SIZE_MAX if it is too large to count anything.
size_t decimal_to_size(Str number);
