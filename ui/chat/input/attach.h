// The ways to attach something to the next message: /attach, @path, dropping and the clipboard.
#pragma once

#include "ui/chat/state.h"

// Reads the files in the background. `argument` is a path, or several as a terminal drops them.
void attach_paths(ChatScreen *screen, const char *argument);
// Attaches the files that the message names as @path, outside code and pasted text.
void attach_mentions(ChatScreen *screen, Str message);
// Lists the paths that the @word before the cursor could become. False if it is no such word.
bool attach_complete_mention(ChatScreen *screen);
// Takes Ctrl-V, and a paste that is a dropped file. False if the key is left to the editor.
bool attach_key(ChatScreen *screen, const Key *key);

bool attach_is_busy(const Attaching *attaching);
// Once a message has gone. Folders stay, to be searched for the next one too.
void attach_note_sent(ChatScreen *screen);
// If another conversation has been opened, its folders take the place of those attached.
void attach_follow_conversation(ChatScreen *screen);
// For /attach off.
void attach_take_off(ChatScreen *screen);
void attach_drop_all(Attaching *attaching);
