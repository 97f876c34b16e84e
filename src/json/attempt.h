// One output of a repair loop, and what was found in it.
#pragma once

#include <stdint.h>

#include "json/fault.h"

typedef struct {
    int64_t verdict;            // its id in the log
    int number;                 // from 1
    const char *output;         // the model's, as it came
    const char *fixes, *errors; // one a line
    FaultKind failure;
    size_t prompt_tokens, completion_tokens;
    int64_t duration_ms;
} Attempt;
