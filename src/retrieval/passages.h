// Cuts a text into pieces of a paragraph or a few, which are what a search finds.
#pragma once

#include "base/str.h"

typedef struct {
    Str text;
    Str heading;                  // the last Markdown heading up to its start; may be empty
    size_t first_line, last_line; // from 1
} PassageSpan;

typedef LIST(PassageSpan) PassageSpans;

// The spans point into `text`, and cover all of it but white space. The caller frees the items.
PassageSpans passages_split(Str text);
