// Warming the server's prompt cache between turns, with a request for a single token.
#pragma once

#include "chat/turn/turn.h"

// `documents` is what the next message will start with. Nothing is sent if the server has all that
// already, is on another machine, or would have to load the model.
void warmup_start(Chat *chat, const TurnRequest *next, Str documents);
// Before each request. If it returns true, the server is reading the start of this very request,
// and the turn enters STATE_REQUESTING again once it has. Otherwise the warm-up is given up.
bool warmup_holds_turn(Turn *turn);
// Call it with each request that a turn sends as its history has it.
void warmup_note_request(Turn *turn);
void warmup_stop(Chat *chat);
