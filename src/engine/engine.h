// What conversations share: settings, the log, the server and its model, the tools and the guards.
#pragma once

#include "llm/completion.h"
#include "local/model_job.h"
#include "store/conversations.h"
#include "tools/toolbox.h"

typedef struct Engine Engine;

// The command line's choices, copied by engine_open. NULL leaves one to the settings.
typedef struct {
    Frontend frontend;
    const char *config, *database, *workspace, *url, *model, *persona;
    const char *system_file;
    const char *system_text; // instead of the file's
    const char *card_text;   // likewise, for the card that `persona` names
    const char *api_key_env; // the variable with the token for `url`
    const char *context;     // a number of tokens, in place of server.context
    bool no_tools;
    bool forces_tools; // they are offered even to a model that is not marked as trained for them
    bool is_local;     // it runs llama-server itself, with `model` a name of local/gguf.h
} EngineOptions;

typedef enum {
    CONNECTION_PENDING,
    CONNECTION_READY,
    CONNECTION_NO_SERVER,
    CONNECTION_NO_MODEL, // the server answers, and someone must choose a model
} Connection;

// Either function may be NULL.
typedef struct {
    void (*connected)(void *context); // engine_connect has its result
    void (*notice)(void *context, const char *text);
    void *context;
} EngineSink;

typedef enum { OPEN_BAD_INPUT, OPEN_NO_LOG } OpenFailure;

// Checks the options about the server, and lays them over the settings. engine_open does this.
bool engine_apply_options(Settings *settings, const EngineOptions *options, Error *error);
// Makes no request. `failure` may be NULL.
Engine *engine_open(Loop *loop, const EngineOptions *options, EngineSink sink, OpenFailure *failure,
                    Error *error);
// Its chats must have been freed.
void engine_close(Engine *engine);

// Lists the models and chooses one, and the first time starts the MCP servers. It may be called
// again, to try once more or to refresh the list. Only the chat screen does not wait for MCP.
void engine_connect(Engine *engine);
Connection engine_connection(const Engine *engine);
// Unless the link is ready or connecting: the cause and the way out.
const char *engine_connection_error(const Engine *engine);
// Valid until `connected` is next called.
const Models *engine_models(const Engine *engine);
const Model *engine_model(const Engine *engine); // NULL unless the link is ready
// Another local model takes a new server, so the link is then pending again.
bool engine_use_model(Engine *engine, const char *name, Error *error);
// Downloads, loads or unloads a model. The job must end or be cancelled before the engine closes.
ModelJob *engine_manage_model(Engine *engine, ManageVerb verb, const char *name, ProgressSink sink,
                              Error *error);
// Hears how a local model's download and start are going. It gets the sink's context.
void engine_on_progress(Engine *engine, void (*progress)(void *context, const Progress *progress));
bool engine_is_local(const Engine *engine);
// Before engine_connect: takes over the local server of an engine that is about to close.
void engine_inherit(Engine *engine, Engine *old);
// The client of the chat server, for requests that belong to no conversation.
LlmClient *engine_client(const Engine *engine);

const Settings *engine_settings(const Engine *engine);
Store *engine_store(const Engine *engine);
Toolbox *engine_toolbox(const Engine *engine);
const char *engine_url(const Engine *engine);
const char *engine_persona(const Engine *engine); // NULL with a prompt of the user's own
const char *engine_prompt(const Engine *engine);  // as the user or the persona wrote it
bool engine_has_card(const Engine *engine);
const char *engine_leak_layers(const Engine *engine);
// See backends.h for these two.
bool engine_offer_guard_model(Engine *engine);
bool engine_fetch_guard_model(Engine *engine, ProgressSink sink, Error *error);
// Whether the model, the persona and the options let tools be offered.
bool engine_offers_tools(const Engine *engine);
// Appends `text` without the API keys that chaperone holds, so that no log or prompt gets them.
void engine_redact(const Engine *engine, Str text, Buffer *out);
// What the user types is sent as it is, but from now on its credentials stay out of the log.
void engine_note_typed(const Engine *engine, Str text);
// Appends `text` through the document guard. It is for text that is never written back to a file.
void engine_guard_text(const Engine *engine, Str text, Buffer *out, Strings *removed);
