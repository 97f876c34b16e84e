// Replaces credentials by placeholders.
#pragma once

#include "guard/content/placeholders.h"

// Notes the text's credentials, so that they are also known in an excerpt that lacks their name.
void masking_learn(Placeholders *table, Str text);
// Appends the text with its credentials masked, and those that the table knows. Returns how many.
size_t masking_apply(Placeholders *table, Str text, Buffer *out);
