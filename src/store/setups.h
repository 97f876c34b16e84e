// What a conversation is resumed with: its prompt and its sampling.
#pragma once

#include "store/store.h"

// Absent strings are NULL. A card has a `persona` and a `prompt` or a `file`.
typedef struct {
    char *persona;  // its name in the settings, or a card's character
    char *prompt;   // the user's own, or a card's JSON
    char *file;     // where that came from, and must be read again if there is no `prompt`
    char *sampling; // JSON
} ConversationSetup;

// Conversations with the same prompt share one copy of it.
bool setup_put(Store *store, RowId conversation, const ConversationSetup *setup, Error *error);
// Call setup_free whether or not it succeeds.
bool setup_get(Store *store, RowId conversation, ConversationSetup *setup, Error *error);
void setup_free(ConversationSetup *setup);
