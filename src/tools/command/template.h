// A rule's `command`, with the values of a call put in.
#pragma once

#include "settings/rule.h"

// Appends the argument vector. Each value stays within its word, bar a list that stands as a word
// of its own, which gives a word for each item. Fails if a value would become an option.
bool template_fill(const Rule *rule, const Json *arguments, Strings *words, Error *error);
// Appends the words as one would type them in a shell, for showing only.
void template_show(const Strings *words, Buffer *out);
