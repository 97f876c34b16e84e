// Paths as URLs spell them, and as terminals do when a file is dropped. The caller frees each
// result.
#pragma once

#include "base/str.h"

char *path_percent_decode(Str text);
// Takes the first path off `rest`: in quotes, with backslash escapes, or as a file: URL.
char *path_take_word(Str *rest);
