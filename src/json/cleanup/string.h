// The clean-up's reading of strings, in any kind of quotes.
#pragma once

#include "json/cleanup/cleanup.h"

bool mend_string_starts(Str text);
// Only in the value of a member can a stray quote be told from the start of another item.
bool mend_string(Mender *mender, bool is_member_value);
