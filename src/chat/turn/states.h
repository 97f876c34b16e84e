// A turn's start and end, and the table of what each of its states does.
#pragma once

#include "chat/turn/turn.h"

// Makes the chat busy. Nothing happens until turn_goto.
Turn *turn_new(Chat *chat, const TurnRequest *request);
// Stores a reply under way as cancelled, and frees the turn with no event.
void turn_abandon(Turn *turn);
