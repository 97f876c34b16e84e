// What the terminal shares with the canvases of a frame.
#pragma once

#include "ui/term/theme.h"

struct Surface {
    Theme theme;
    bool shows_cursor;
    int cursor_x, cursor_y;
};
