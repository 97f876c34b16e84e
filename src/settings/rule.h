// What the settings say about one tool or marker. Everything is owned by the settings.
#pragma once

#include "base/pattern.h"
#include "schema/schema.h"

typedef enum { RISK_NONE, RISK_LOW, RISK_HIGH } Risk;
typedef enum {
    RULE_TOOL,
    RULE_MARKER,
    RULE_PROXY, // for a tool of the proxy's clients
} RuleKind;

// The checks on one argument. Each is off when its field is zero.
typedef struct {
    char *argument;
    char *safe_path; // a folder, relative to the workspace
    bool allow_base;
    bool has_allowed_domain;
    Strings allowed_domain, schemes;
    bool allow_subdomains;
    size_t max_len;
    JsonDocument *one_of; // an array
    Pattern *pattern;
    char *pattern_source;
    bool safe_token;
} Validator;

typedef struct {
    RuleKind kind;
    char *name, *description;
    Risk risk;
    bool enabled;
    bool shipped; // it is in the defaults, though the user may have changed it
    Schema
        *parameters;  // refuses arguments it does not name; NULL for a marker, or if none is given
    Pattern *pattern; // a marker's
    char *example;    // a marker as the model is taught it, such as [[OPEN:file]]
    Strings command;  // an argument vector with {name} for values; empty unless it is a command
    int timeout_seconds;
    Strings keywords; // confirm_keywords and extra_keywords
    bool reject_negated, strict_tokens;
    Strings required_args, args_in_message;
    LIST(Validator) validators;
} Rule;

const char *risk_name(Risk risk);
// Where in the settings the rule stands: "tools", "actions" or "proxy/tools".
const char *rule_section(const Rule *rule);
// NULL if the argument has none.
const Validator *rule_validator(const Rule *rule, const char *argument);

// `node` has passed the settings' schema; NULL gives the rule of a tool that has no settings.
// On failure `*key` is the JSON pointer below the rule that is wrong, for the caller to free.
bool rule_read(Rule *rule, RuleKind kind, const char *name, const cJSON *node, char **key,
               Error *error);
void rule_free(Rule *rule);
