// The box at the foot of the chat: the draft, its history and its completion.
#pragma once

#include "ui/chat/state.h"

// False if the key means nothing here. Enter sends, queues, or runs a command.
bool composer_key(ChatScreen *screen, const Key *key);
bool composer_is_empty(const ChatScreen *screen);
void composer_set(ChatScreen *screen, Str draft);
// Puts a message that was not sent back before the draft.
void composer_give_back(ChatScreen *screen, Str message);
// Takes its rows off the bottom of the canvas.
void composer_draw(ChatScreen *screen, Canvas *canvas);

// Adds it to the input history.
void composer_remember(ChatScreen *screen, Str entered);
// The draft and the queued messages are kept in the store, for each workspace.
void composer_restore(ChatScreen *screen);
void composer_save(ChatScreen *screen);
void composer_free(ChatScreen *screen);
