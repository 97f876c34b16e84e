// A message's text as part of an exported Markdown document, in which it cannot pass for another
// turn or for a verdict, nor swallow what follows.
#pragma once

#include "base/buffer.h"

// Headings go two levels down. Code is left as it is, and an open block of it is closed.
void export_add_prose(Buffer *out, Str text);
