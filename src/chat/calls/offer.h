// What a request tells the model that it can do. Only what could run is offered.
#pragma once

#include "chat/conversation/state.h"

// The system message, with the markers that could run. The caller frees it.
char *offer_system(const Chat *chat, const TurnRequest *request);
// The request's `tools`, for the caller to delete.
cJSON *offer_tools(const Chat *chat, const TurnRequest *request);
// The estimated tokens of both, and of the summary, which goes with every request too.
size_t offer_tokens(const Chat *chat, const TurnRequest *request);
size_t offer_json_tokens(const cJSON *value);
