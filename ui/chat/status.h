// The status bar, and the placeholder for text that the leak guard holds.
#pragma once

#include "ui/chat/state.h"

void status_draw(const ChatScreen *screen, Canvas row);
// A count as people say it, such as 512 or 8k. The caller frees it.
char *status_tokens(size_t count);
// Grows with the `held` bytes, over as many rows as the canvas has.
size_t status_held_height(size_t held, size_t width);
void status_draw_held(size_t held, Canvas canvas);
