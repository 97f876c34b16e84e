// Follows the parts of a reply in which tags are only text: code spans, fences and JSON strings.
#pragma once

#include "guard/scan/lookahead.h"

// The bytes at which verbatim_step has something to do.
#define VERBATIM_BYTES "`~\\\"'{}[]\n"

enum { VERBATIM_MAX_SPAN = 2048 };

// It starts zeroed, but for `json`.
typedef struct {
    bool json;  // the whole text is meant to be JSON
    char fence; // the character of the open fence
    size_t fence_length;
    char quote;   // of the open string
    size_t depth; // of brackets
} Verbatim;

// Moves past one byte, or a whole code span or fence line. Changes nothing if it needs more text.
void verbatim_step(Verbatim *verbatim, Lookahead *scan);
// Whether the open fence is closed soon and before another opens, or the open string on its line.
bool verbatim_closes(const Verbatim *verbatim, Lookahead *scan);
