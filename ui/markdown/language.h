// What the lexer knows of each language.
#pragma once

#include <stdbool.h>

// Lists of words are separated by spaces. Any string but the names may be NULL.
typedef struct {
    const char *names, *keywords, *types;
    const char *comment;                      // to the end of the line
    const char *comment_open, *comment_close; // over several lines
    const char *long_quote;                   // of strings over several lines
    bool any_case;                            // of keywords and types
    bool characters;                          // single quotes hold one character
    bool directives;                          // #include
    bool keys;                                // key: value
    bool tags;                                // <name attribute="value">
    bool diff;
} Language;

// The last has no names.
extern const Language languages[];
