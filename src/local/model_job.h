// Gets, loads or unloads a model, by the means that suit the server in use.
#pragma once

#include "llm/manage.h"
#include "llm/models.h"

typedef struct ModelJob ModelJob;

// Borrowed only until model_job_start returns, bar the client.
typedef struct {
    Http *http;
    LlmClient *client;
    const Models *models; // the client's list; NULL with no server, or one of our own
    ManageVerb verb;
    const char *name;
    size_t context;    // in tokens, for a load; 0 leaves it to the server
    bool keeps_others; // a load leaves LM Studio's other chat models loaded
    const char *judge; // a model that stays loaded, and makes no other unload; may be NULL
} ModelJobSetup;

// Whether a download would come from the hub, for --local, and not go to the server.
bool model_job_uses_hub(const Models *models);
// NULL if it cannot be done.
ModelJob *model_job_start(const ModelJobSetup *setup, ProgressSink sink, Error *error);
// No callback follows. NULL is ignored.
void model_job_cancel(ModelJob *job);

// Adds the downloaded models that the list lacks, as not loaded.
void model_job_add_downloads(Models *models);
