// The terminal on the event loop: a stack of views, drawn at most once a frame and never when idle.
// It is restored after Ctrl-Z, a signal or a crash.
#pragma once

#include "base/error.h"
#include "os/loop.h"
#include "ui/term/canvas.h"
#include "ui/term/key.h"

typedef struct Terminal Terminal;

// One kind of view. The top view gets the keys, and a redraw follows each.
typedef struct {
    void (*draw)(void *self, Canvas screen);
    void (*key)(void *self, const Key *key);
    void (*free)(void *self); // called once the view is off the stack; may be NULL
    bool overlay;             // the views under it are drawn first
} ViewKind;

// Standard input and output must be a terminal.
Terminal *terminal_open(Loop *loop, Error *error);
// Frees the views that are left, top first.
void terminal_close(Terminal *terminal);
Loop *terminal_loop(const Terminal *terminal);
// Runs the loop until no view is left, terminal_quit is called, or a signal or a hang-up ends it.
void terminal_run(Terminal *terminal);
void terminal_quit(Terminal *terminal);

void terminal_push(Terminal *terminal, const ViewKind *kind, void *self);
// Takes the view off the stack, wherever it is, and frees it at once.
void terminal_pop(Terminal *terminal, void *self);
bool terminal_is_top(const Terminal *terminal, const void *self);

// Asks for a frame. It is cheap, so call it after every change.
void terminal_redraw(Terminal *terminal);
// Hands the terminal to `work`, such as a text editor, and takes it back.
void terminal_lend(Terminal *terminal, LoopCallback *work, void *context);
// Sends a control sequence of our own, never untrusted text.
void terminal_send(Terminal *terminal, Str sequence);
