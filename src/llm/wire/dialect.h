// What a client has learnt about how to word requests for each of a server's models.
#pragma once

#include "llm/client.h"

// Parts of a request that not every server or model takes.
typedef enum {
    FEATURE_USAGE = 1,
    FEATURE_EFFORT = 2,
    FEATURE_NO_EFFORT = 4, // the effort "none"; without it, "low"
    FEATURE_TEMPLATE_ARGUMENTS = 8,
    FEATURE_MAX_TOKENS = 16, // without it, its newer name
    FEATURE_TEMPERATURE = 32,
    FEATURE_SYSTEM_ROLE = 64, // without it, the prompt opens the first user message
    FEATURE_THOUGHTS = 128,   // a call's reasoning, sent back
} Feature;

typedef struct {
    char *model;
    unsigned refused; // a set of Feature
    // Ollama's /v1 uses 1.0 for these unless they are sent, and not the model's own.
    bool knows_sampling;
    double temperature, top_p;
} Dialect;

typedef LIST(Dialect) Dialects;

// Adds one if need be. It is valid until the next call.
Dialect *dialects_find(Dialects *dialects, const char *model);
void dialects_free(Dialects *dialects);

// `details` is the answer of /api/show, or NULL.
void dialect_read_ollama(Dialect *dialect, const cJSON *details);
