// The box at the foot of the chat: its keys, its completion and its drawing.
#pragma once

#include "ui/chat/state.h"

// False if the key means nothing here. Enter sends, queues, or runs a command.
bool composer_key(ChatScreen *screen, const Key *key);
// Takes its rows off the bottom of the canvas.
void composer_draw(ChatScreen *screen, Canvas *canvas);
