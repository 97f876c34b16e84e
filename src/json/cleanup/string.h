// The clean-up's reading of strings, in any kind of quotes.
#pragma once

#include "json/cleanup/cleanup.h"

bool cleanup_string_starts(Str text);
// Only in the value of a member can a stray quote be told from the start of another item.
bool cleanup_string(Cleaner *cleaner, bool is_member_value);
