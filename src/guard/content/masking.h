// Replaces credentials by placeholders.
#pragma once

#include "guard/content/placeholders.h"

// Notes a file's credentials, so that they are also known in an excerpt that lacks their name.
void masking_learn(Placeholders *table, Str bytes);
// Appends the text with its credentials masked, and those that the table knows. Returns how many.
size_t masking_apply(Placeholders *table, Str text, Buffer *out);
// Appends the text with its credentials masked for good, by placeholders with no number.
void masking_hide(Str text, Buffer *out);
// The same for a title or a name, which is then cut as text_excerpt does. The caller frees it.
char *masking_excerpt(Str text, size_t bytes);
