// What happens between rounds of calls: the limit, loops, and messages typed meanwhile.
#pragma once

#include "chat/calls/gated.h"

// False once the model must answer with no tools.
bool rounds_may_call(const Turn *turn);
// Takes note of the result of the call at `index`, and ends the calling if it goes in circles.
void rounds_note_result(Turn *turn, const GatedCalls *calls, size_t index, Str result);
// Counts the round, and lets a waiting message join the turn.
void rounds_finish(Turn *turn);
