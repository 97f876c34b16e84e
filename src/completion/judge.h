// The leak guard's third layer: requests that ask a model whether a held reply is a leak.
#pragma once

#include "llm/client.h"
#include "settings/settings.h"

typedef struct Hearing Hearing;

typedef enum { RULING_NO_LEAK, RULING_LEAK, RULING_NONE } Ruling;

// With RULING_NONE, `why` is the cause in our own words. The hearing is freed just before.
typedef void Ruled(void *context, Ruling ruling, const char *why);

// It takes over `questions` and asks one at a time, until one is not cleared. With a NULL `model`,
// the server's loaded one is the judge.
Hearing *hearing_start(LlmClient *client, const char *model, const Settings *settings,
                       Strings questions, Ruled *ruled, void *context);
// Frees the hearing, and no callback follows. NULL is ignored.
void hearing_cancel(Hearing *hearing);
