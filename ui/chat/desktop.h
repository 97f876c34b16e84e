// The user's own programs: their clipboard and their text editor.
#pragma once

#include "ui/term/terminal.h"

typedef struct Copying Copying;

// The text is made printable first, since it may well be pasted into a terminal.
// The copying frees itself after `done`, which never comes if the clipboard program hangs.
Copying *desktop_copy(Terminal *terminal, Str text, LoopCallback *done, void *context,
                      Error *error);
// No callback follows. NULL is ignored.
void desktop_abandon_copy(Copying *copying);
// Runs $VISUAL or $EDITOR on the text, and appends what was saved to `out`.
bool desktop_edit(Terminal *terminal, Str text, Buffer *out, Error *error);
