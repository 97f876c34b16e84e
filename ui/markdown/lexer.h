// Colours code, a line at a time. It knows words, strings, numbers and comments, and no grammar.
#pragma once

#include "ui/markdown/language.h"
#include "ui/term/line.h"

// A plain value. Zeroed, it colours nothing.
typedef struct {
    const Language *language;
    const char *closer; // of the comment or string that the last line left open
    Style style;
} Lexer;

// `info` is what follows a code fence, such as "python" or "js title=a.js".
Lexer lexer_make(Str info);
// Appends every byte of `code`, which is one line.
void lexer_add(Lexer *lexer, Line *line, Str code);
