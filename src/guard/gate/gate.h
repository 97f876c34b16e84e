// The gate: whether a call runs, needs a question, or is blocked.
#pragma once

#include "guard/scan/call.h"
#include "settings/settings.h"

typedef enum { INTENT_ASKED, INTENT_UNCLEAR, INTENT_UNASKED } Intent;
typedef enum { GATE_BLOCK, GATE_CONFIRM, GATE_RUN } GateAction;

// What a call can touch, which the caller vouches for.
typedef enum {
    SCOPE_REAL,          // the intent and the rule's risk decide
    SCOPE_DRAFT,         // only the draft, and it shows the model nothing
    SCOPE_DRAFT_READ,    // only the draft, but it reads a file
    SCOPE_DRAFT_COMMAND, // only the draft, which it may read or change
} Scope;

// What the gate cannot know by itself. Any function may be NULL.
typedef struct {
    // `path`, taken from the workspace, as an absolute path with links followed as far as it
    // exists. The gate frees the result. NULL if it cannot be resolved.
    char *(*resolve)(void *context, const char *path);
    bool (*carries_prompt)(void *context, Str text);
    bool (*exists)(void *context, const char *path); // taken from the workspace
    void *context;
} GateWorld;

typedef struct {
    const Call *call;
    const Rule *rule;         // NULL if the call is not registered
    const Schema *parameters; // an MCP tool's own schema; NULL for the rule's
    Str message;              // what the user just typed; empty if they typed nothing
    // The user's message before that, if the model has just answered it with a question.
    Str earlier_message;
    Str all_typed;           // in the conversation, which is not secret; empty for `message`
    const char *unavailable; // why it cannot run whatever the gate says; or NULL
    const char *doubt;       // why it needs a dialog whatever the gate says; or NULL
    Scope scope;
    bool repeated;           // the same call was already made in this turn
    bool is_piece_of_prompt; // together with other calls; see pieces.h
    bool reviewed;           // the user opened it with /review, so it is at worst unclear
} GateInput;

typedef struct {
    bool passed;
    char *text; // short, such as `inside the workspace`, `"delete"` or `path not typed`
} GateCheck;

// Owns all but the rule. No reason or check quotes an argument that carries the prompt.
typedef struct {
    GateAction action;
    Intent intent;
    const Rule *rule;
    Risk risk; // the rule's, unless the call is on the draft
    bool on_draft;
    bool needs_dialog;       // no grant, trust or option stands in for it
    JsonDocument *arguments; // an object, cleaned up; NULL if unreadable or carrying the prompt
    bool carries_prompt;
    bool is_slip;            // blocked for its form alone, which the model can correct
    bool blocked_as_unasked; // nothing else is wrong with it, so /review can open it
    LIST(GateCheck) checks;
    char *reason;
    // The JSON pointer of the setting that decided, such as /tools/delete_file/risk; "" if none
    // did.
    char *setting;
} Decision;

typedef struct Gate Gate;

// Cheap: word lists are read when first needed. `settings` must outlive the gate.
Gate *gate_new(const Settings *settings, GateWorld world);
void gate_free(Gate *gate);

Decision gate_decide(Gate *gate, const GateInput *input);
void decision_free(Decision *decision);

const char *intent_name(Intent intent);
const char *gate_action_name(GateAction action);
