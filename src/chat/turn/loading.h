// A server tells a model's context only once the model is loaded. Until then the turn assumes a
// small one, and asks as soon as the difference would matter.
#pragma once

#include "chat/turn/turn.h"

// NULL unless the context of `model`, which may be NULL, is such a guess.
Loading *loading_new(const Turn *turn, const Model *model, const TurnRequest *request);
void loading_free(Loading *loading);

// Call before entering a state. If true, the server is being asked, and the state is entered later.
bool loading_delays(Turn *turn);
