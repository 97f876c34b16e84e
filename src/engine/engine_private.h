// The inside of the engine, for the files of this folder.
#pragma once

#include "completion/backends.h"
#include "engine/prompt.h"
#include "local/server.h"
#include "retrieval/retrieval.h"

// Where the client points while there is no local server. Nothing can listen on port 0.
#define ENGINE_NO_URL "http://127.0.0.1:0"

// What requests have taught about the chosen model. It is forgotten when the model changes.
typedef struct {
    size_t context;     // from an overflow's message
    double token_scale; // real tokens for each estimated one
    bool refuses_tools;
    uint64_t refused_schema; // the hash of the last schema that failed as a response_format
} ModelQuirks;

struct Engine {
    Loop *loop;
    EngineSink sink;
    Frontend frontend;
    bool no_tools, forces_tools;
    Settings *settings;
    Prompt prompt;
    Strings api_keys;
    Store *store;
    Http *http;
    LlmClient *client;
    Toolbox *toolbox;
    Policy *policy;
    Backends *backends;
    Retrieval *retrieval; // once a folder has been attached

    bool is_local;
    LocalServer *local; // NULL until it is first needed
    Timer local_timer;
    void (*progress)(void *context, const Progress *progress);

    Connection connection;
    Error connection_error;
    LlmRequest *listing;
    bool tools_started, awaiting_tools;
    Models models;
    char *wanted; // the model's name, once the user or the server has given one
    const Model *model;
    ModelQuirks quirks;
};

// The tokens that a request to `model` and its reply may take together; 0 if nobody knows.
size_t engine_context_size(const Engine *engine, const Model *model);
// False if the options or the persona rule tools out, whatever the model can do.
bool engine_allows_tools(const Engine *engine);
// ToolboxSetup's `ready`.
void engine_tools_ready(void *context);
// Asks the server for its models, unless that is under way.
void engine_list_models(Engine *engine);
// Chooses among the models that are listed.
bool engine_choose_model(Engine *engine, const char *name, Error *error);
// Reports that there is no server, and why.
void engine_lose_server(Engine *engine, const char *error);

// Starts the local server if need be. Unless it is ready, `connected` is called later.
bool engine_local_is_ready(Engine *engine);
// Stops the local server, so that the next connection starts one with this model.
bool engine_local_switch(Engine *engine, const char *name, Error *error);
void engine_local_stop(Engine *engine);
