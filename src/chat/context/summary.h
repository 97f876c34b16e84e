// Summaries in place of old turns. One is made between turns when the context is nearly full, and
// in a turn that does not fit without it.
#pragma once

#include "chat/turn/turn.h"

// Takes the stored summary of the current branch into the history.
void summary_restore(Chat *chat);
// Between turns, with the tokens that the history may take. Returns whether a summary is being
// made.
bool summary_prepare(Chat *chat, size_t room);
// Before each request. If it returns true, the turn must wait, and enters STATE_REQUESTING again.
bool summary_holds_turn(Turn *turn);
// STATE_COMPACTING. The turn's message is the focus.
void summary_compact(Turn *turn);
// Gives up the summary that is being made, if any.
void summary_stop(Chat *chat);
