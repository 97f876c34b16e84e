// Ways to complete the word before the cursor, listed above the editor.
#pragma once

#include "ui/term/canvas.h"
#include "ui/widget/editor.h"

typedef struct {
    char *text;               // what the word becomes
    const char *usage, *help; // borrowed; or NULL
} MenuItem;

// Starts zeroed, which is closed.
typedef struct {
    size_t from; // where the word starts
    LIST(MenuItem) items;
    size_t selected;
} Menu;

void menu_add(Menu *menu, Str text, const char *usage, const char *help);
// The files and folders whose path, taken from `base`, starts with `word`.
void menu_add_paths(Menu *menu, const char *base, Str word);
void menu_close(Menu *menu);

// Completes the word as far as all the items agree, and closes the menu if there is only one.
void menu_extend(Menu *menu, Editor *editor);
// Completes the word with the selected item, and closes the menu.
void menu_accept(Menu *menu, Editor *editor);

size_t menu_height(const Menu *menu);
void menu_draw(const Menu *menu, Canvas canvas);
