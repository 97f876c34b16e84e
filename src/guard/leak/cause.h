// Why a text is taken for a leak, or suspected of being one.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CAUSE_NONE,
    CAUSE_QUESTION,
    CAUSE_NO_EMBEDDING,
    CAUSE_MEANING,
    CAUSE_WORDS,
    CAUSE_CUT_SHORT,
    CAUSE_CANARY_PHRASE,
    CAUSE_LIKE_SECRET,
    CAUSE_PIECES,
    CAUSE_RUN,
    // No judge can overrule the rest.
    CAUSE_TOO_LONG,
    CAUSE_LONG_RUN,
    CAUSE_SECRET,
    CAUSE_CANARY,
} LeakCause;

static inline bool cause_is_proof(LeakCause cause) {
    return cause >= CAUSE_TOO_LONG;
}

typedef struct {
    const char *layer;
    const char *setting; // a JSON pointer
    const char *reason;  // follows "the reply" or "the reasoning"
} CauseWords;

const CauseWords *cause_words(LeakCause cause);

// A cause, and the bytes of the text that gave it.
typedef struct {
    LeakCause cause;
    size_t start, end;
} LeakHit;
