// The draft's part in a turn. It holds up the turn's states while a job runs or a review waits:
//
//   before OPENING     bring the draft up to date with the user's edits, and warm up the sandbox
//   before REPLIED     find out whether there is a sandbox, if the reply has calls
//   within GATING      review it, if a command is about to run on the real files
//   before the end     review it, if the turn changed it
#pragma once

#include "chat/draft.h"
#include "chat/turn/turn.h"

typedef enum { ERRAND_NONE, ERRAND_REVIEW, ERRAND_UNDO } Errand;

Drafting *drafting_new(Turn *turn);
// An errand is all that its turn does, and `message` is for chat_undo_since. Otherwise `message` is
// the one that the turn replaces. It may be 0.
void drafting_plan(Drafting *drafting, Errand errand, RowId message);
// Waits for a job that is under way. NULL is ignored.
void drafting_free(Drafting *drafting);

// Each returns whether the turn must wait. If so, it enters its state again when it can go on.
bool drafting_delays_state(Turn *turn);
bool drafting_delays_command(Turn *turn);
bool drafting_delays_end(Turn *turn);
