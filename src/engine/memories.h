// Whose memories are whose. Those made with a persona or a card belong to it. The general ones are
// known to every prompt but a card's, which is untrusted.
#pragma once

#include "engine/engine.h"

// `character` is a memory's owner, or NULL.
bool memories_are_known(const Engine *engine, const char *character);
// Keeps a memory that the user gave. Returns what to tell them, for the caller to free.
char *memories_keep(Engine *engine, Str text, Error *error);
// Likewise.
char *memories_drop(Store *store, RowId id, Error *error);
