// A schema turn: the repair loop, with each attempt and the outcome on record.
#pragma once

#include "chat/turn/turn.h"

// Sets `turn->repair`.
void schema_turn_begin(Turn *turn);
// After a refused request. False if it had no response_format to drop.
bool schema_turn_drop_native_format(Turn *turn);
void schema_turn_take_reply(Turn *turn, const GuardedResult *result);
// Stores the attempts of a turn that ends with no verdict.
void schema_turn_abandon(Turn *turn);
