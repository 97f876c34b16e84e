// Deleting from the log. That rewrites the whole file, so it runs on a worker, with a connection of
// its own. A turn that starts meanwhile waits for the log.
#pragma once

#include "ui/chat/state.h"

// Returns what to tell the user, allocated; or NULL on failure.
typedef char *Eraser(Store *store, RowId id, Error *error);

// `label`, a literal, heads the note once it has worked. One runs at a time.
bool erasure_start(ChatScreen *screen, Eraser *erase, RowId id, const char *label, Error *error);
// Waits for the one under way, so that leaving never leaves it half done.
void erasure_finish(ChatScreen *screen);
