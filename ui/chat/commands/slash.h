// The chat's commands. One table drives running them, their keys, the help and completion.
#pragma once

#include "ui/chat/state.h"

// `argument` is trimmed, and empty if there is none. An error is shown in the transcript.
typedef bool SlashAction(ChatScreen *screen, const char *argument, Error *error);
// Adds to the menu the values that start with `typed`.
typedef void SlashCompleter(ChatScreen *screen, Str typed, Menu *menu);

typedef enum {
    NEEDS_NOTHING,
    NEEDS_IDLE,  // no turn under way
    NEEDS_MODEL, // and a model to answer
} SlashNeeds;

typedef struct {
    const char *name;
    const char *usage; // in brackets if it may be left out; NULL if it takes nothing
    const char *help;
    SlashAction *run;
    SlashNeeds needs;
    SlashCompleter *complete; // or NULL
} Slash;

// Ends in a zeroed one.
extern const Slash slashes[];

// Whether it starts with a word such as /model, as "/etc/hosts" does not.
bool slash_is_command(Str text);
// False if it was mistyped or cannot run now, as opposed to having run and failed.
bool slash_run(ChatScreen *screen, const char *text);
// Runs the command that has this key, if there is one.
bool slash_key(ChatScreen *screen, const Key *key);

// Fills the menu if `typed` is the start of a command's name.
void slash_complete_name(Str typed, Menu *menu);
// The same for a name or an argument. False if `typed` is no command.
bool slash_complete(ChatScreen *screen, Str typed, Menu *menu);

// conversation.c
SlashAction slash_new, slash_open, slash_search, slash_copy, slash_export, slash_delete;
// server.c
SlashAction slash_model, slash_server;
SlashCompleter slash_complete_model, slash_complete_server;
// model.c
SlashAction slash_system, slash_reload, slash_temperature, slash_max_tokens, slash_think;
// persona.c
SlashAction slash_persona;
SlashCompleter slash_complete_persona;
// branches.c
SlashAction slash_retry, slash_edit, slash_continue, slash_branches;
// memory.c
SlashAction slash_remember, slash_memory, slash_compact, slash_summary;
// guard.c
SlashAction slash_attach, slash_schema, slash_tools, slash_review, slash_recheck, slash_release,
    slash_guard, slash_inspect;
// draft.c
SlashAction slash_diff, slash_undo, slash_rewind;
// trust.c
SlashAction slash_trust;
// help.c
SlashAction slash_help, slash_demo, slash_quit;
