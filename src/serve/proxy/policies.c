#include "serve/proxy/policies.h"

// Of those that no request is using. An index takes many times the room of its prompt.
#define MAX_IDLE_BYTES (256 * KIB)
enum { MAX_IDLE = 8 };

static Str prompt_of(const Policy *policy) {
    return policy_leak_guard(policy)->secret;
}

static HeldPolicy remove_at(Policies *policies, size_t at) {
    const HeldPolicy held = policies->items[at];
    LIST_REMOVE(*policies, at);
    return held;
}

Policy *policies_take(Policies *policies, Str prompt) {
    for (size_t i = 0; i < policies->count; i++) {
        if (str_equal(prompt_of(policies->items[i].policy), prompt)) {
            HeldPolicy held = remove_at(policies, i);
            held.users++;
            LIST_PUSH(*policies, held);
            return held.policy;
        }
    }
    return NULL;
}

void policies_add(Policies *policies, Policy *policy) {
    LIST_PUSH(*policies, (HeldPolicy){policy, 1});
}

void policies_release(Policies *policies, const Policy *policy) {
    size_t idle = 0;
    size_t idle_bytes = 0;
    for (size_t i = policies->count; i-- > 0;) {
        HeldPolicy *held = &policies->items[i];
        held->users -= held->policy == policy;
        if (held->users)
            continue;
        idle_bytes += prompt_of(held->policy).length;
        if (++idle > MAX_IDLE || idle_bytes > MAX_IDLE_BYTES)
            policy_free(remove_at(policies, i).policy);
    }
}

void policies_free(Policies *policies) {
    for (size_t i = 0; i < policies->count; i++)
        policy_free(policies->items[i].policy);
    free(policies->items);
}
