// What the user has entered before, kept in the store and shared by running copies.
#pragma once

#include "base/str.h"
#include "store/store.h"

// Oldest first.
Strings input_history_load(Store *store);
// History is a convenience, so what cannot be stored, or is very long, is left out.
// `pastes` are the editor's; see pastes.h.
void input_history_add(Store *store, RowId conversation, Str text, const Strings *pastes);
// Adds to `pastes` what was pasted into that text. If that is not on record, it is all of it.
void input_history_recall_pastes(Store *store, Str text, Strings *pastes);
// Removes what was entered in a conversation that is being deleted, and what was entered
// before any was stored, which may have been its start.
bool input_history_forget(Store *store, RowId conversation, Error *error);
