// The engine's events, as entries in the transcript and as the state of the turn on screen.
#pragma once

#include "ui/chat_state.h"

// Call when a turn has been started. `message` is what the user typed for it, or NULL.
void exchange_begin(ChatScreen *screen, const char *message);
// The listener of the chat; its context is the screen.
void exchange_listen(void *context, const Event *event);
void exchange_answer(ChatScreen *screen, DialogResult result);
void exchange_cancel(ChatScreen *screen);
// Leaves it zeroed.
void exchange_free(ChatScreen *screen);
