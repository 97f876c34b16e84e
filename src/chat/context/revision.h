// Changing the reply that ends a conversation: by hand, or by having the model go on with it.
#pragma once

#include "chat/turn/turn.h"

// Takes the history's entries from `first` on out of the conversation. They stay as a branch.
bool revision_retract(Chat *chat, size_t first, Error *error);

// Starts `turn->reply` as the rest of `turn->continued`. It may add to the request's messages.
void revision_request_rest(Turn *turn, CompletionRequest *request, cJSON *messages);
// Makes way for the longer reply. False, with the turn ended, if the model added nothing.
bool revision_take_rest(Turn *turn, const GuardedResult *result);
