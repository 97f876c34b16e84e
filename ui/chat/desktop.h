// The user's own programs: their clipboard and their text editor.
#pragma once

#include "ui/term/terminal.h"

// The text is made printable first, since it may well be pasted into a terminal.
bool desktop_copy(Str text, Error *error);
// Runs $VISUAL or $EDITOR on the text, and appends what was saved to `out`.
bool desktop_edit(Terminal *terminal, Str text, Buffer *out, Error *error);
