// A tool as it stands in a request's `tools`, in the form that LM Studio accepts.
#pragma once

#include "settings/settings.h"

// Rewrites the name in place to [a-z0-9_], as LM Studio would, and returns it.
char *offer_plain_name(char *name);
// For the user's own words. `parameters` may be NULL. The caller deletes the result.
cJSON *offer_make(const char *name, const char *description, const Json *parameters);
// Passes every word of the offer through the document guard. `removed` gains what went.
void offer_sanitize(cJSON *offer, const Settings *settings, Strings *removed);
