// What the inspector is narrowed to, the keys that change that, and the row that shows it.
#pragma once

#include "store/verdicts.h"
#include "ui/term/terminal.h"
#include "ui/widget/editor.h"

typedef enum { FACET_GUARD, FACET_OUTCOME, FACET_MODEL, FACET_TIME, FACET_TEXT } Facet;

enum { FACET_COUNT = FACET_TEXT + 1 };

// Starts zeroed, but for the first three.
typedef struct {
    Terminal *terminal;
    Store *store;
    unsigned facets;            // the set of those in force, with a bit for each
    char *choices[FACET_COUNT]; // as shown; NULL for any
    int64_t values[FACET_COUNT];
    Facet picking;
    Editor search; // its choice is this, on one line
    bool typing;   // keys go to it
    bool changed;  // for the caller to clear
} Filters;

// Returns whether it took the key.
bool filters_key(Filters *filters, const Key *key);
// Takes the rows that it needs off the top of the canvas.
void filters_draw(const Filters *filters, Canvas *canvas);
// Valid until the next key.
VerdictFilter filters_current(const Filters *filters);
bool filters_are_set(const Filters *filters);
// Frees the choices, which leaves the filters usable.
void filters_clear(Filters *filters);
