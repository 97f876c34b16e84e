// One request to the model and its reply.
#pragma once

#include "chat/turn/turn.h"

// STATE_REQUESTING and STATE_REPLIED.
void exchange_request(Turn *turn);
void exchange_conclude(Turn *turn);
// Stores what was shown of a reply under way.
void exchange_abandon(Turn *turn);

// The assistant's message for a finished reply, with the fallback if it is withheld.
Message exchange_message(const Turn *turn, const ReplyResult *result);
// Puts the leak guard's findings on record, after the message.
void exchange_record_leaks(Turn *turn, const ReplyResult *result);
// Replaces the reply on the screen, and puts that on record.
void exchange_withhold(Turn *turn, const LeakReport *report);
// Ends the turn over a reply that did not end well.
void exchange_give_up(Turn *turn, const ReplyResult *result);
