// The question before an action. Only a deliberate answer allows it: `y` on its own, and then
// Enter, once the dialog has been on the screen long enough to be seen.
#pragma once

#include "engine/event.h"
#include "ui/term/terminal.h"

typedef struct Dialog Dialog;

typedef struct {
    Answer answer;
    const char *reason; // or NULL; valid as long as the dialog
} DialogResult;

// The question must outlive it. `called_for` is for one that the user opened with a key, which
// takes answers as soon as it is drawn.
Dialog *dialog_new(Terminal *terminal, const Question *question, bool called_for);
void dialog_free(Dialog *dialog);

// The rows that it would like to have.
size_t dialog_height(Dialog *dialog, size_t width);
void dialog_draw(Dialog *dialog, Canvas canvas);

// Until then, keys were meant for something else, and must not be given to it.
bool dialog_is_armed(const Dialog *dialog);
// Whether there is more in it than was drawn. If not, scrolling is for what is behind it.
bool dialog_overflows(const Dialog *dialog);
// True if the key completed an answer.
bool dialog_key(Dialog *dialog, const Key *key, DialogResult *result);
