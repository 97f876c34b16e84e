// Which server a run talks to, and which key may go there.
#pragma once

#include "llm/client.h"
#include "settings/settings.h"

// `url` is what --url or CHAPERONE_URL gave: an address, the name of one of the settings'
// `servers`, or NULL.
LlmClient *target_connect(Http *http, const Settings *settings, const char *url, Error *error);
// The server when no option names one. The caller frees it.
char *target_usual_url(const Settings *settings);
