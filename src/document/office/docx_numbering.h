// The labels that Word puts before list items and numbered headings, such as "2.1" or "(c)".
#pragma once

#include "document/xml.h"

enum { NUMBERING_LEVELS = 9 };

typedef struct {
    const xmlNode *definition;
    long counts[NUMBERING_LEVELS];
    bool started[NUMBERING_LEVELS];
} Counter;

// Starts zeroed but for `root`, the numbering part's, which may be NULL.
typedef struct {
    const xmlNode *root;
    LIST(Counter) counters;
    Strings used; // the ids of the lists that have had an item
} Numbering;

// Counts an item of the list `id`, and appends its label. False if there is no such list.
bool numbering_next(Numbering *numbering, const char *id, size_t level, Buffer *label);
void numbering_free(Numbering *numbering);
