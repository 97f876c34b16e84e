// A call with the gate's decision on it.
#pragma once

#include "chat/turn/turn.h"
#include "tools/target.h"

typedef struct {
    CallForm form;
    char *name;      // fit to show, and to send back to a server
    char *arguments; // as the model wrote them
    char *id;        // that its result answers; NULL if the result is news for the next turn
    const Tool *tool;
    Decision decision;
    Target target;
    bool repeated, reviewed, is_piece_of_prompt;
    uint64_t result_hash;
    size_t repeats; // how often it has had this result before, with no change between
    bool had_leave; // to run, whatever then came of it
    TracedArguments traced;
    bool was_asked; // it got a dialog
} GatedCall;

typedef LIST(GatedCall *) GatedCalls;

// `earlier` are the calls that the turn has made already.
GatedCall *gated_new(Turn *turn, const Call *call, const GatedCalls *earlier, bool reviewed);
// Has the gate decide again if the user's answers since have moved the call onto the draft.
void gated_refresh(Turn *turn, GatedCall *call);
// Blocks it, as one of several calls that carry the prompt between them.
void gated_block_as_piece(Turn *turn, GatedCall *call);
void gated_free(GatedCall *call);

// The same tool with the same arguments.
bool gated_is_same(const GatedCall *call, const GatedCall *other);
// Its entry in a message's tool_calls.
cJSON *gated_replay(const GatedCall *call);
// What a verdict keeps of it.
cJSON *gated_evidence(const Turn *turn, const GatedCall *call);
// A verdict on it, with no outcome or evidence yet.
Verdict gated_verdict(const GatedCall *call, const char *reason);
// What its result is called: the file or page if it reads one. The caller frees it.
char *gated_source(const GatedCall *call);
// What the dialog warns of, or NULL.
const char *gated_warning(const GatedCall *call);
