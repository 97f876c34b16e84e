// How an action, or a step of one, came out.
#pragma once

#include "base/error.h"

typedef enum {
    ACTION_DONE,
    ACTION_FAILED,   // such as a missing file, or a command that failed or took too long
    ACTION_UNSAFE,   // the tool refused it, which is logged as blocked
    ACTION_END_CHAT, // [[SHUTDOWN]]
} ActionStatus;

// Like FAIL, for a function that returns an ActionStatus.
#define FAILED(...) (error_set(__VA_ARGS__), ACTION_FAILED)
#define UNSAFE(...) (error_set(__VA_ARGS__), ACTION_UNSAFE)
