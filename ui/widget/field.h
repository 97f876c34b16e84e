// An editor as it is shown: wrapped at words, and scrolled to its cursor.
#pragma once

#include "ui/term/canvas.h"
#include "ui/widget/editor.h"

typedef struct {
    Lines lines; // those around the cursor
    size_t cursor_row, cursor_column;
} Field;

// Lays out enough for `height` rows, so a long text costs no more than a short one.
Field field_layout(const Editor *editor, size_t width, size_t height);
// Moves the cursor to the row above (-1) or below (1). False if there is none.
bool field_step(Editor *editor, size_t width, long step);
// Draws it with the cursor, and frees it. `placeholder` stands in for no text.
void field_draw(Field *field, Canvas canvas, const char *placeholder);
// One row: a prompt, and the editor after it.
void field_draw_line(const Editor *editor, Canvas canvas, const char *prompt,
                     const char *placeholder);
