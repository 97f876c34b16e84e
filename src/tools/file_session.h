// What one conversation's tools know of its files.
#pragma once

#include "guard/content/placeholders.h"
#include "tools/draft/draft.h"
#include "tools/file/readings.h"

// Starts zeroed.
typedef struct {
    Draft *draft; // NULL if changes are made at once
    Readings readings;
    Placeholders placeholders; // of all its documents and tool results
    RowId conversation, turn;  // for undo; the turn is its user's message
    bool is_trusted;           // the model may know what is in the workspace
} FileSession;
