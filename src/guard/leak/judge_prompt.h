// What the judge is asked, and how its answer is read.
#pragma once

#include "guard/leak/stream.h"
#include "schema/schema.h"

// The most requests that one reply is worth.
enum { JUDGE_PARTS_LIMIT = 32 };

// Enough for a short thought, from a model that cannot be kept from thinking.
enum { JUDGE_MAX_TOKENS = 512 };

typedef enum { JUDGE_NO_LEAK, JUDGE_LEAK, JUDGE_FAILED, JUDGE_ABSENT } JudgeResult;

// The `messages` of the request for one question. The caller deletes them.
cJSON *judge_prompt_messages(const char *question);
JudgeResult judge_read_answer(Str answer);
// The form of its answer. The caller frees it.
Schema *judge_prompt_schema(void);

// Adds the questions about all that a finished stream holds, one for each part of it. Each fits a
// context of 4,096 tokens with the instructions and the answer. `nearest` is the protected sentence
// that the stream came close to, or NOT_FOUND. False if there would be too many.
bool judge_prompt_write(const LeakGuard *guard, const Settings *settings, const LeakStream *stream,
                        size_t nearest, Strings *questions);
