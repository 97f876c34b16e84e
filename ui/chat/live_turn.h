// The engine's events, as entries in the transcript and as the state of the turn on screen.
#pragma once

#include "ui/chat/state.h"

// The listener of the chat; its context is the screen.
void live_turn_listen(void *context, const Event *event);
void live_turn_answer(ChatScreen *screen, DialogResult result);
void live_turn_cancel(ChatScreen *screen);
// Leaves it zeroed.
void live_turn_free(ChatScreen *screen);
