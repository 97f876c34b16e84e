// A second look at the last reply that the leak guard withheld: /release and /recheck.
#pragma once

#include "chat/turn/turn.h"

// If the last withheld reply could not be checked: its id, and what the user typed for it, for the
// caller to free. Otherwise NULL.
char *withheld_unchecked(const Chat *chat, RowId *message, Error *error);
// STATE_RECHECKING and STATE_RECHECKED.
void withheld_recheck(Turn *turn);
void withheld_conclude(Turn *turn);
