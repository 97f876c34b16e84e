// The policies of the latest system prompts. A client sends the same prompt with every request,
// and its index and its vectors need be made only once.
#pragma once

#include "guard/policy.h"

typedef struct {
    Policy *policy;
    size_t users;
} HeldPolicy;

// Starts zeroed. The one used longest ago comes first.
typedef LIST(HeldPolicy) Policies;

// NULL if none protects this prompt. Each that this gives, or that is added, must be released.
Policy *policies_take(Policies *policies, Str prompt);
void policies_add(Policies *policies, Policy *policy);
void policies_release(Policies *policies, const Policy *policy);
void policies_free(Policies *policies);
