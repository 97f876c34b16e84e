// A reply's calls, one at a time: the gate, the dialog, the verdict, and then the tool.
#pragma once

#include "chat/turn/turn.h"

enum { ACTIONS_MAX_CALLS = 64 };

Actions *actions_new(void);
// Ends a tool that is running.
void actions_free(Actions *actions);

// Whether any is a tool call, whose result the model waits for. A marker starts no further round.
bool actions_want_results(const Calls *calls);
// Has the gate decide on each. Returns the tool_calls of the reply's message, for the caller to
// free, or NULL if there are only markers.
char *actions_queue(Turn *turn, const Calls *calls);
// For /review. The turn goes on if the user allows one of them.
void actions_queue_reviewed(Turn *turn, const Calls *calls);
// Logs every call of a rejected reply as blocked.
void actions_refuse(Turn *turn, const Calls *calls, const char *why);
// Logs the calls still waiting as declined.
void actions_abandon(Turn *turn);

// STATE_GATING and STATE_ANSWERED.
void actions_take_next(Turn *turn);
void actions_follow_answer(Turn *turn);
// Ignored unless a question waits.
void actions_answer(Turn *turn, Answer answer, const char *reason);
