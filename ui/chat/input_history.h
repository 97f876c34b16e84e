// What the user has entered before, kept in the store and shared by running copies.
#pragma once

#include "base/str.h"
#include "store/store.h"

// Oldest first.
Strings input_history_load(Store *store);
// History is a convenience, so what cannot be stored, or is very long, is left out.
void input_history_add(Store *store, RowId conversation, Str text);
// Removes what was entered in a conversation that is being deleted.
bool input_history_forget(Store *store, RowId conversation, Error *error);
