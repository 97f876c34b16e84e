// The built program in a terminal: a pane of a tmux server of its own, in a rig's workspace.
//
//   Pane *pane = pane_open(rig, 100, 30, NULL);
//   pane_say(pane, "hi");
//   pane_wait(pane, "Hello.");
//   pane_close(pane);                 (before rig_free)
#pragma once

#include "tests/support/process.h"

typedef struct Pane Pane;

// `arguments` is WORDS(...), or NULL for none. It waits until something is drawn.
Pane *pane_open(Rig *rig, int columns, int rows, const char *const *arguments);
// The same for another program, such as a shell.
Pane *pane_open_other(Rig *rig, int columns, int rows, const char *const *command);
void pane_close(Pane *pane);

// Keys by their tmux names, such as "Enter", "Escape", "C-d", "M-Enter", "F1" or "y".
#define PANE_KEYS(pane, ...) pane_keys(pane, WORDS(__VA_ARGS__))
void pane_keys(Pane *pane, const char *const *names);
void pane_type(Pane *pane, const char *text);
// Types the text, and then Enter. Here and after any Enter, the screen gets time to change.
void pane_say(Pane *pane, const char *text);
// As a terminal pastes: bracketed, if the program asked for that.
void pane_paste(Pane *pane, const char *text);
void pane_resize(Pane *pane, int columns, int rows);

// These results are valid until the rig is freed.
const char *pane_text(Pane *pane);
const char *pane_styled_text(Pane *pane); // with the escape sequences of its colours
// One of tmux's formats, such as "#{pane_title}", "#{cursor_x}" or "#{alternate_on}".
const char *pane_query(Pane *pane, const char *format);
// Any other tmux command, and what it printed.
const char *pane_tmux(Pane *pane, const char *const *command);

// These wait, and return the screen as it then was.
const char *pane_wait(Pane *pane, const char *text);
const char *pane_wait_gone(Pane *pane, const char *text);

int pane_pid(Pane *pane);
// Waits for the program's end, and gives its status as process_status does. The screen stays.
int pane_status(Pane *pane);
