// One request through the proxy, from its body to its answer.
#pragma once

#include "serve/proxy/proxy.h"

// It frees itself once the exchange has ended and its verdicts are logged.
void relay_start(Proxy *proxy, Exchange *exchange);
