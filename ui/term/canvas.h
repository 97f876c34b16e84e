// A rectangle of the screen to draw in. Whatever falls outside it is cut off.
#pragma once

#include "ui/term/line.h"

typedef struct Surface Surface;

// Valid only while drawing. It may be empty.
typedef struct {
    size_t x, y, width, height;
    Surface *surface;
} Canvas;

// The part at `x`, `y` of the canvas, as far as it is inside.
Canvas canvas_part(Canvas canvas, size_t x, size_t y, size_t width, size_t height);
// These take rows off one side of the canvas, and return them.
Canvas canvas_take_top(Canvas *canvas, size_t height);
Canvas canvas_take_bottom(Canvas *canvas, size_t height);

void canvas_put(Canvas canvas, size_t x, size_t y, Row row);
void canvas_put_text(Canvas canvas, size_t x, size_t y, Style style, const char *text);
// The rows from `first` on, as many as fit.
void canvas_put_lines(Canvas canvas, const Lines *lines, size_t first);
// Shows the cursor there, unless a view above this one is drawn.
void canvas_cursor(Canvas canvas, size_t x, size_t y);

// The words in a box's edges. Any may be empty; those on the right give way when it is narrow.
typedef struct {
    Style style;
    Row title, corner;     // top left and top right
    Row hint, hint_corner; // bottom left and bottom right
} Box;

enum { BOX_COLUMNS = 4, BOX_ROWS = 2 }; // what a box takes for its edges and padding

// Clears the canvas, draws a box around it, and returns the inside.
Canvas canvas_box(Canvas canvas, Box box);
