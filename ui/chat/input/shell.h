// !command: a command of the user's own. It runs at once on the real files, and what it prints goes
// with the next message.
#pragma once

#include "ui/chat/state.h"

// Call with each key before the editor gets it. Only a "!" that is typed starts a command.
void shell_note_key(ChatScreen *screen, const Key *key);
// Whether the editor holds a command.
bool shell_is_command(const ChatScreen *screen);
// `line` starts with the "!". False, with a word to the user, if it cannot run now.
bool shell_run(ChatScreen *screen, const char *line);
// False if no command is running.
bool shell_stop(ChatScreen *screen);
void shell_free(Shell *shell);
