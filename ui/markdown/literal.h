// Signs that Markdown takes for markup where a model means them as they stand: in 2*3*4, in
// __init__.py, in a file pattern and in TeX. Dropping them would change what the reply says.
#pragma once

#include "base/str.h"

// `copy` is as long as the text. Each such sign in it becomes a letter.
void markdown_mask_literals(Str text, char *copy);
