// The context budget: what a request may take, and what gives way when it is full. Counts are in
// estimated tokens, which the server's own counts correct as they come.
#pragma once

#include "chat/turn/turn.h"

// What is left for the history once the prompt, the tools and the reply have their room.
size_t budget_for_history(const Turn *turn);
// The same for a message that is yet to be sent.
size_t budget_between_turns(const Chat *chat, const TurnRequest *next);
// The last two turns may take some of the reply's room too.
size_t budget_for_last_turns(const Turn *turn);
// The most that a new message may take and still leave the model room to answer.
size_t budget_for_message(const Turn *turn);
// Drops what must go for the history to fit, and says so.
void budget_fit(Turn *turn);
// What one of `waiting` tool results may take.
size_t budget_for_result(const Turn *turn, size_t waiting);
// Learns from the server's count of the last request.
void budget_calibrate(Turn *turn, size_t prompt_tokens);
// Takes the size that an overflow's message names, unless it is 0.
void budget_learn_context(Turn *turn, size_t context);
// After an overflow. False if there is nothing more to drop.
bool budget_tighten(Turn *turn);
// An estimate in the model's own tokens, for people.
size_t budget_real_tokens(const Engine *engine, size_t estimate);
