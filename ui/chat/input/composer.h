// The message being typed, and where it is kept.
#pragma once

#include "ui/chat/state.h"

bool composer_is_empty(const ChatScreen *screen);
void composer_set(ChatScreen *screen, Str draft);
// Call when the editor's text has been replaced. It is a command only if it has run as one.
void composer_note_recall(ChatScreen *screen);
// Puts a message that was not sent back before the draft.
void composer_give_back(ChatScreen *screen, Str message);

// Adds it to the input history.
void composer_remember(ChatScreen *screen, Str entered);
// The input history, oldest first, with this run's entries as they were typed.
Strings composer_load_history(ChatScreen *screen);
// Call when an earlier message comes back into the draft, so that what was pasted into it stays
// pasted.
void composer_recall_pastes(ChatScreen *screen, Str message);
// The draft and the queued messages are kept in the store, for each workspace.
void composer_restore(ChatScreen *screen);
void composer_save(ChatScreen *screen);
void composer_save_soon(ChatScreen *screen);
void composer_free(ChatScreen *screen);
// Moves the queued messages back into the draft. False if there are none.
bool composer_recall_queue(ChatScreen *screen);
