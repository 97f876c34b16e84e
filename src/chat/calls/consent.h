// Whether a call that the gate did not block may run, and on whose word.
#pragma once

#include "chat/calls/gated.h"
#include "tools/action.h"

typedef struct {
    Consent consent;
    const char *reason; // for the verdict; NULL if there is no leave
} Leave;

// The leave that the call has with no dialog. `earlier` are the turn's calls.
Leave consent_find(const Turn *turn, const GatedCall *call, const GatedCalls *earlier);
// Whether the model may hear why the call was refused. The reason can tell that a path is a link,
// or where it leads, which is for those who may read the workspace.
bool consent_may_explain(const Turn *turn, const GatedCall *call);
// Why a call with no leave is declined when nobody is there to ask. The caller frees it.
char *consent_explain_refusal(const GatedCall *call);

// What the dialog offers besides "once". `preview` is NULL for a call that could not be planned.
Offer consent_offer(const Turn *turn, const GatedCall *call, const Preview *preview);
// Remembers what the answer allows. Returns the verdict's reason, or NULL on failure.
const char *consent_take_answer(Turn *turn, const GatedCall *call, Offer offer, Answer answer,
                                Error *error);
