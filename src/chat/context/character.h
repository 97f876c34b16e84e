// A character card's part in a conversation: its greeting, and the notes on each message.
#pragma once

#include "chat/conversation/state.h"

// Opens a new chat's history with the greeting, if there is one.
void character_greet(Chat *chat);
// Call it when the conversation has been stored, before its first message is.
bool character_store_greeting(Chat *chat, Error *error);

// The most that the notes can take.
size_t character_note_tokens(const Chat *chat);
// Puts the lorebook's matching entries before the last user's message, and the card's closing
// instructions after it, where they cost the server's cache the least. Returns their tokens.
size_t character_add_notes(const Chat *chat, cJSON *messages);
