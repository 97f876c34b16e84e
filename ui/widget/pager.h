// Text to read, in a box over the screen. It scrolls and rewraps, and Esc or q closes it.
#pragma once

#include "ui/term/terminal.h"

typedef struct Pager Pager;

typedef struct {
    const char *title; // copied
    const char *hint;  // the keys that `key` takes, copied; or NULL
    // Called at first, after a resize and after pager_refresh.
    void (*layout)(void *context, Lines *lines, size_t width);
    // Sees each key first, and returns whether it took it. May be NULL.
    bool (*key)(void *context, Pager *pager, const Key *key);
    void (*closed)(void *context); // may be NULL
    void *context;
} PagerSetup;

// It frees itself when it is closed, which terminal_pop also does.
Pager *pager_open(Terminal *terminal, const PagerSetup *setup);
// For plain text, which is copied.
void pager_show(Terminal *terminal, const char *title, Str text);
void pager_refresh(Pager *pager);
