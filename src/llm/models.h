// What models a server has, and which to use.
#pragma once

#include "llm/client.h"

typedef enum { CLAIM_UNKNOWN, CLAIM_NO, CLAIM_YES } Claim;

typedef struct {
    char *name;
    bool is_embedding;
    Claim loaded, tool_use, vision;
    size_t context, max_context; // tokens in use and at most; 0 if the server does not say
} Model;

typedef struct {
    ServerKind server;
    LIST(Model) all;
    LIST(Model) variants; // more names that may be asked for, such as "name@q8_0"
    bool is_unlisted;     // with an error: the server answers, but has no list
} Models;

// Either `error` is NULL and the callee owns `models`, or `models` is empty.
typedef void ModelsListed(void *context, Models models, const char *error);

LlmRequest *models_list(LlmClient *client, ModelsListed *listed, void *context);
void models_free(Models *models);
// Takes over what a newer list says of one model. No pointer into `models` changes.
void models_update(Models *models, const Model *newer);
// Adds a model that the server does not list.
void models_assume(Models *models, const char *name);

// The model of any kind called `name`, or NULL.
const Model *models_find(const Models *models, const char *name);
// The chat model called `name`, or with NULL the one that is loaded (or the only one there is).
// If there is none, the error says what could be named.
const Model *models_choose(const Models *models, const char *name, Error *error);
