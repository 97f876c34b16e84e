// The leak guard's third layer: a request that asks a model whether held text is a leak.
#pragma once

#include "guard/leak/judge_prompt.h"
#include "llm/client.h"

typedef struct JudgeRequest JudgeRequest;

// With JUDGE_FAILED, `why` is the cause in our own words. The request is freed just before.
typedef void JudgeCallback(void *context, JudgeResult result, const char *why);

// Takes `messages`. With a NULL `model`, the server's loaded one is the judge.
JudgeRequest *judge_start(LlmClient *client, const char *model, cJSON *messages,
                          JudgeCallback *on_result, void *context);
// Frees the request, and no callback follows. NULL is ignored.
void judge_cancel(JudgeRequest *judge);
