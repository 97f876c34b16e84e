// One request to the model and its reply.
#pragma once

#include "chat/turn/turn.h"

// STATE_REQUESTING and STATE_REPLIED.
void exchange_request(Turn *turn);
void exchange_conclude(Turn *turn);
// Stores what was shown of a reply under way.
void exchange_abandon(Turn *turn);
