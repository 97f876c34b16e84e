// Verdicts to choose from, newest first, above a glimpse of the chosen one. Only ids are kept, and
// the rows on the screen are read as they are drawn.
#pragma once

#include "store/verdicts.h"
#include "ui/term/canvas.h"

// Starts zeroed, but for the first two.
typedef struct {
    Store *store;
    bool of_repairs;      // the glimpse is of the attempts
    RowIds ids;           // oldest first
    size_t selected, top; // counted from the newest
    size_t page;          // the rows last drawn
} VerdictList;

// Selects the newest.
bool verdict_list_load(VerdictList *list, const VerdictFilter *filter, Error *error);
void verdict_list_move(VerdictList *list, long rows);
// 0 if the list is empty.
RowId verdict_list_selected(const VerdictList *list);
// The list must not be empty.
void verdict_list_draw(VerdictList *list, Canvas canvas);
void verdict_list_free(VerdictList *list);
