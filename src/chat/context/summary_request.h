// Asking the model to summarise the turns that follow the history's summary.
#pragma once

#include "chat/conversation/state.h"
#include "completion/guarded_completion.h"

typedef struct {
    char *model;
    char *focus;      // what matters most to the user; may be empty
    size_t from, end; // entries of the history
    size_t room;      // the tokens that they may take
    size_t tokens;    // what the answer may take
    // As a transcript, the turns are one document. Otherwise they are sent as they always were,
    // with the prompt and the tools, so that the server has them in its cache.
    bool as_transcript;
    bool uncapped; // the model spent its tokens on thinking, so the request sets no limit
} SummaryRequest;

// The most that the model's summary may take.
size_t summary_token_limit(const Chat *chat);
// What the turns of one request may take in a context of this size.
size_t summary_request_room(const Chat *chat, size_t context);
void summary_request_send(const Chat *chat, const SummaryRequest *request,
                          GuardedCompletion *reply);
