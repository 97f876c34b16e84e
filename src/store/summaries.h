// Summaries of a conversation's start. Each ends at a message, so it holds on every branch that has
// that message.
#pragma once

#include "store/store.h"

// Replaces any summary that ends at the same message.
bool summary_put(Store *store, RowId conversation, RowId last, const char *text, Error *error);
// The one that reaches furthest on the current branch, for the caller to free; or NULL.
char *summary_get(Store *store, RowId conversation, RowId *last);
