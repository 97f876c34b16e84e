// What the guards enforce: the settings, the protected prompt and the workspace. Every frontend and
// the library decide through a policy, so the same input gets the same verdict from each.
#pragma once

#include "guard/gate/gate.h"
#include "guard/gate/pieces.h"
#include "guard/leak/leak.h"
#include "guard/leak/match/similarity.h"

typedef struct Policy Policy;

// The settings must outlive the policy. The rest is copied.
typedef struct {
    const Settings *settings;
    const LeakSettings *leak; // a persona's; NULL for the general ones
    Str secret;               // the protected prompt, or empty
    Str public_text;          // a persona's public part, and chaperone's own instructions
    Str canary;               // planted at the prompt's end, or empty
    const char *workspace;    // paths are judged from here; NULL is the current folder
} PolicySetup;

Policy *policy_new(const PolicySetup *setup, Error *error);
// The same settings and workspace, with another prompt to protect.
Policy *policy_with_prompt(const Policy *policy, Str secret, Error *error);
// For deciding calls on another thread. It shares the prompt's index, so `policy` must outlive it.
Policy *policy_borrow(const Policy *policy);
// Its reply guards must have been freed.
void policy_free(Policy *policy);

const Settings *policy_settings(const Policy *policy);
const LeakGuard *policy_leak_guard(const Policy *policy);
// The prompt's vectors, which its replies share.
Similarity *policy_similarity(Policy *policy);

// The leak guard's exact layer alone, for arguments and errors. What was `typed` is not secret.
bool policy_contains_secret(const Policy *policy, Str typed, Str text);

// The calls of a turn so far. Starts zeroed; pieces_free(&trail.pieces) ends it.
typedef struct {
    Pieces pieces;
    size_t count;
} CallTrail;

// Adds the calls to the trail, and tells whether they spell out the prompt between them, or with
// those before. Each is then to be decided with `is_piece_of_prompt`.
bool policy_calls_spell_secret(const Policy *policy, Str typed, CallTrail *trail,
                               const Calls *calls);

// The settings' rule for the call, or NULL.
const Rule *policy_rule(const Policy *policy, const Call *call);
// The settings' rule, or else `empty`, filled in as for a tool with no settings. The caller frees
// that.
const Rule *rule_or_empty(const Settings *settings, RuleKind kind, const char *name, Rule *empty);
Decision policy_decide(Policy *policy, const GateInput *input);
