// Keeping a conversation's prompt and sampling in the log, for when it is resumed.
#pragma once

#include "chat/conversation/state.h"

// Writes only what differs from the last time.
bool setup_keep(Chat *chat, Error *error);
