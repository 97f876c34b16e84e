// A second look at the last reply that the leak guard withheld: /release and /recheck.
#pragma once

#include "chat/turn/turn.h"

// STATE_RECHECKING and STATE_RECHECKED.
void withheld_recheck(Turn *turn);
void withheld_conclude(Turn *turn);
