// The inside of the engine, for the files of this folder.
#pragma once

#include "completion/backends.h"
#include "engine/prompt.h"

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
    bool no_tools;
    Settings *settings;
    Prompt prompt;
    Strings api_keys;
    Store *store;
    Http *http;
    LlmClient *client;
    Toolbox *toolbox;
    Policy *policy;
    Backends *backends;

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
