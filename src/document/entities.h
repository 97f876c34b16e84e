// HTML5's names for characters, of which libxml2 before 2.14 knows only those of HTML 4.
#pragma once

#include "base/buffer.h"

// Appends what a reference such as "&check;" stands for, still as HTML. An unknown name is
// appended as text. False, with nothing appended, if md4c's table of names cannot be loaded.
bool entity_spell(Str reference, Buffer *html);
