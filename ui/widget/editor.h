// Text being typed, with the usual Emacs keys. It moves by graphemes, and is always valid UTF-8.
#pragma once

#include "ui/term/key.h"

#define EDITOR_LIMIT (8 * MIB)

// Starts zeroed.
typedef struct {
    Buffer text;
    size_t cursor; // a byte offset
    char *killed;  // for Ctrl-Y
    char *undone;  // the text that Ctrl-_ brings back
    size_t undone_cursor;
    bool typing;    // the last change was a typed character, so one undo takes back the whole run
    Strings pastes; // see pastes.h
} Editor;

// False if it is not one of the editor's keys, as Enter, Up and Down are not.
bool editor_key(Editor *editor, const Key *key);
// Bad bytes and NULs become U+FFFD. False, with nothing changed, if it would pass the limit.
bool editor_replace(Editor *editor, size_t from, size_t to, Str text);
// Replaces it all, and puts the cursor at the end.
void editor_set(Editor *editor, Str text);
Str editor_text(const Editor *editor);
void editor_free(Editor *editor);

// Where the line that holds `at` starts, and where it ends, before its newline.
size_t editor_line_start(Str text, size_t at);
size_t editor_line_end(Str text, size_t at);
