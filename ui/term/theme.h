// How each style looks, in the terminal's own palette on its own background.
#pragma once

#include <curses.h>

#include "ui/term/style.h"

typedef struct {
    attr_t roles[STYLE_ROLE_COUNT];
} Theme;

// Curses must have started. With NO_COLOR set, only weight and underlining are used.
Theme theme_make(bool on_light);
attr_t theme_attributes(const Theme *theme, Style style);
