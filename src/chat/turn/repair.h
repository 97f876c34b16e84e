// A schema turn: each output is checked, and sent back with its errors until it is valid or the
// retries are spent.
#pragma once

#include "chat/turn/turn.h"

Repair *repair_new(Turn *turn);
void repair_free(Repair *repair);

// The estimated tokens of the instruction that goes with the user's message.
size_t repair_tokens(const Turn *turn);
// Adds that instruction, and after a failure the last output and its errors. Returns the schema for
// the server's own response_format, or NULL.
const Json *repair_instruct(Turn *turn, cJSON *messages);
// After a refused request. False if it had no response_format to drop.
bool repair_drop_native_format(Turn *turn);

// Takes the turn's finished reply.
void repair_take_reply(Turn *turn);
// STATE_CHECKING_VALUE.
void repair_check_value(Turn *turn);
// Stores the attempts of a turn that ends with no verdict.
void repair_abandon(Turn *turn);
