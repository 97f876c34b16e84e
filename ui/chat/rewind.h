// Going back to an earlier message. What follows it stays in the log as a branch.
#pragma once

#include "ui/chat/state.h"

// Takes the message and all after it out of the conversation, and gives it back to the composer.
// The chat must not be busy.
void rewind_to(ChatScreen *screen, RowId message);
