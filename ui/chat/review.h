// The review's place on the chat screen. Like the dialog, it waits while the user is writing.
#pragma once

#include "ui/chat/state.h"

// Takes its rows off the bottom of the canvas. False if it is not open.
bool review_draw(ChatScreen *screen, Canvas *canvas);
// For while a review waits. Returns whether it took the key.
bool review_key(ChatScreen *screen, const Key *key);
void review_close(ChatScreen *screen);
