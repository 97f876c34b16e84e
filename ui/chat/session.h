// The engine and the conversation behind the chat screen, and the choices that are remembered.
#pragma once

#include "chat/chat.h"

// Where the system prompt comes from: a persona or a card, or else the user's own file. `text`
// is what that card or file held, or a prompt that was typed.
typedef struct {
    const char *persona, *file, *text;
} PromptChoice;

typedef struct {
    // Set before session_open.
    Loop *loop;
    EngineOptions options;
    EngineSink sink;
    Listener *listener;                                             // gets the sink's context
    void (*show_progress)(void *context, const Progress *progress); // likewise; may be NULL

    Engine *engine;
    Chat *chat;
    Strings kept;          // what `options` has come to point to
    Strings tools_off;     // they stay off in the next conversation
    PromptChoice named;    // by the user, for new conversations; zeroed if they named none
    bool is_starting;      // so a prompt on the command line overrules a conversation's own
    bool has_other_prompt; // than the named one, as a conversation brought it
    bool has_had_model;    // this engine has; from then on only the user changes it
    ModelJob *job;         // a download or a load that is under way, or NULL
    char *job_outcome;     // what to say if it works
    char *progress;        // of that, or of a local server's start; or NULL
} Session;

typedef struct {
    Sampling sampling;
    bool lost_prompt; // the conversation had one that cannot be had again
} Resumed;

// With a new conversation, and the remembered persona unless the options name a prompt.
bool session_open(Session *session, OpenFailure *failure, Error *error);
void session_close(Session *session);
Store *session_store(const Session *session);

// The chat must not be busy for these, and is left as it was if they fail.
// Goes to a stored conversation and its prompt, or with 0 to a new one.
bool session_switch(Session *session, RowId conversation, Resumed *resumed, Error *error);
// Reads the settings again, and goes on with the conversation. NULL keeps the prompt's source.
// A character card starts a new conversation instead.
bool session_reopen(Session *session, const PromptChoice *prompt, Error *error);

// The same with another server, or with a NULL `url` a local one. `model` may be NULL.
bool session_use_server(Session *session, const char *url, const char *model, Error *error);

// False if there was no job.
bool session_stop_job(Session *session);
bool session_use_model(Session *session, const char *name, Error *error);
// The model last chosen, or NULL. The caller frees it.
char *session_remembered_model(const Session *session);
// Call once the models are listed: goes back to the one last chosen, unless that would load it.
void session_restore_model(Session *session);
void session_switch_tool(Session *session, const char *name, bool on);
