// What enters a prompt: the user's message, and untrusted text through the document guard.
#pragma once

#include "chat/turn/turn.h"

// Copies the request's attachments. If `replaced` is not NOT_FOUND, the turn takes the place and
// the documents of the one that starts at that entry of the history.
Input *input_new(const TurnRequest *request, size_t replaced);
void input_free(Input *input);

// Appends what a new message with the request's attachments will start with.
void input_preview(Chat *chat, const TurnRequest *request, Buffer *out);

// Call before entering a state. If true, large documents are being guarded, and it is entered
// later.
bool input_delays(Turn *turn);
// STATE_OPENING.
void input_open(Turn *turn);
// Sets `turn->parts` to read the stored message's documents, if the request allows that.
bool input_turn_to_parts(Turn *turn);
// Appends a tool's output, guarded and fenced, and within `tokens`. What was removed or cut is
// told.
void input_result(Turn *turn, const char *name, Str output, size_t tokens, Buffer *out);
