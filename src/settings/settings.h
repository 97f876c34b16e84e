// The user's YAML laid over the shipped defaults, checked and typed. Absent strings are NULL.
#pragma once

#include "settings/rule.h"

#define SETTINGS_MAX_BYTES (4 * MIB)
// The persona that has the built-in prompt.
#define DEFAULT_PERSONA "default"

typedef enum { LEAK_OFF, LEAK_EXACT, LEAK_FULL } LeakMode;

typedef struct {
    LeakMode mode;
    Strings secrets, canaries, reference_phrases;
    double semantic_threshold;
    const char *embedding_model, *embedding_url, *embedding_api_key_env;
    const char *judge_model, *judge_url, *judge_api_key_env;
    bool fail_closed_on_error;
    const char *fallback_reply;
} LeakSettings;

typedef struct {
    const char *name, *description;
    const char *prompt;      // secret
    const char *public_part; // may be repeated
    const char *model;
    const cJSON *sampling; // a map, or NULL
    bool tools;
    LeakSettings leak; // the general settings with the persona's own laid over them
} Persona;

typedef struct {
    const char *name, *url, *api_key_env;
} NamedServer;

typedef struct {
    const char *name, *command, *cwd;
    const char *url, *api_key_env; // of a remote one
    Strings headers;               // "Name: value"; the values are secrets
    Strings args;
    Strings env; // NAME=value; the values are secrets
    int timeout_seconds;
    int wait_seconds; // how long the first turn waits for its tools
} McpSettings;

typedef struct {
    Strings read; // more files and folders that commands may read
    int timeout_seconds;
    size_t max_processes, max_draft_bytes;
} SandboxSettings;

typedef LIST(Rule) Rules;

typedef struct {
    char *path; // of the user's file, which need not exist
    const char *url, *api_key_env;
    size_t context;    // tokens, for a server that does not say; 0 if unset
    int stall_seconds; // how long a server may stay silent; 0 for no limit
    LIST(NamedServer) servers;
    const char *option_api_key_env; // from the command line, for whatever server that names
    LeakSettings leak;
    LIST(Persona) personas;
    const char *user_name; // for character cards
    bool default_deny;
    size_t max_rounds;     // of calls, in one turn
    Strings private_files; // added to data/private-files.txt
    SandboxSettings sandbox;
    Rules rules; // tools and markers
    Rules proxy_rules;
    LIST(McpSettings) mcp;
    const cJSON *words;  // the user's additions to data/words, by language; may be NULL
    cJSON *tree, *lines; // the merged settings, and the lines of the user's file
} Settings;

// Errors name the line, and `name` as the file.
Settings *settings_parse(Str yaml, const char *name, Error *error);
void settings_free(Settings *settings);

// NULL if there is none. Disabled rules are found too.
const Rule *settings_rule(const Settings *settings, RuleKind kind, const char *name);
const Persona *settings_persona(const Settings *settings, const char *name);

// Where the setting at a JSON pointer such as "/tools/delete_file/risk" gets its value, as
// "file:line": the user's file, or else a shipped one. NULL if neither sets it. Caller frees.
char *settings_locate(const Settings *settings, const char *pointer);
// The names of all variables that hold API keys, for keeping them from children.
void settings_key_variables(const Settings *settings, Strings *names);
