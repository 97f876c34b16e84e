// A list to choose from, in a box over the screen. Typing filters it, and Esc closes it.
#pragma once

#include "ui/term/terminal.h"

typedef struct Picker Picker;

// The strings are copied, and all but the label may be NULL.
typedef struct {
    const char *label;
    const char *detail; // beside the label, on the right
    const char *more;   // under the list, while the item is selected
    const char *mark;   // one character before the label
    int64_t id;
    const char *query; // set by the picker, for `chosen`
    bool current;      // selected when the picker opens
} PickerItem;

typedef struct {
    const char *title, *action; // such as "Models" and "use"; not copied, and nor is `empty`
    const char *empty;          // shown when there is no item
    const char *query;          // to start with, or NULL
    // Calls picker_add for each item.
    void (*fill)(void *context, Picker *picker, const char *query);
    // May be NULL. Adds the next few items, and returns whether there are more to look for. It
    // follows `fill` at once, and then comes from the loop, so that a long search delays no key.
    bool (*fill_more)(void *context, Picker *picker, const char *query);
    void (*chosen)(void *context, const PickerItem *item);
    void (*closed)(void *context); // may be NULL
    void *context;
    bool searches;   // `fill` applies the query, and is called again when that changes
    bool stays_open; // after a choice it is filled again, instead of closing
} PickerSetup;

// It frees itself when it is closed, which terminal_pop also does.
Picker *picker_open(Terminal *terminal, const PickerSetup *setup);
// Fills it again, and keeps the selection on the item with the same label.
void picker_refresh(Picker *picker);
void picker_add(Picker *picker, PickerItem item);
