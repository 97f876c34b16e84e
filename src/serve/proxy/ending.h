// How a proxied reply ends for its client: the finish reason, the fallback reply, or an error.
#pragma once

#include "serve/proxy/relay.h"

// A reply that reached the token limit has not.
bool reply_has_failed(const GuardedResult *result);
// Ends the exchange, once the guards have decided. No call is released unless `is_logged`.
void relay_answer(Relay *relay, bool is_logged);
