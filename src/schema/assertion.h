// The keywords that judge a value by itself, with no other schema.
#pragma once

#include "schema/keyword.h"

// For the keywords up to KEY_FORMAT, and the counts of items and fields.
bool assertion_holds(const Clause *clause, const Json *value);
// For those and KEY_PATTERN: adds what would fit, such as "an integer", unless it is listed.
void assertion_describe(const Clause *clause, Strings *expected);
// Whether that description is of the whole keyword, with no choice or pattern cut short.
bool assertion_is_whole(const Clause *clause, const Strings *expected);
// Such as `expected a string or null, got 7`. It empties `expected`. The caller frees the result.
char *assertion_message(Strings *expected, const Json *value);
// Up to a few dozen choices as "a, b or c". It empties `choices`. The caller frees the result.
char *assertion_choices(Strings *choices);
// Adds the value as JSON, unless it is listed or there are too many to show.
void assertion_add_choice(Strings *choices, const Json *value);
