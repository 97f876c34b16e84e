// The text that a reader sees on a page.
#pragma once

#include "base/buffer.h"

// Appends the text of `html`, which is UTF-8: entities decoded, a line for each block, and no
// scripts, styles, menus or hidden elements. gumbo aborts on a few malformed pages and is very
// slow on others, so call this only in a child's task, which it ends if it needs too much memory.
void html_to_text(Str html, Buffer *out);
