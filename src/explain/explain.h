// What the settings have to do with a verdict on record, for `why` and the inspector.
#pragma once

#include "settings/settings.h"
#include "store/verdicts.h"

// Each may be NULL, and none quotes withheld text.
typedef struct {
    char *setting; // the one that decided, such as tools.delete_file.risk
    char *place;   // where that gets its value, as "file:line"
    char *today;   // what the guard decides when it is run again
    char *advice;  // how to have it decide otherwise
    char *yaml;    // what the advice would have added to the user's file
} Explanation;

// `evidence` is the verdict's own, parsed; NULL if it has none.
Explanation explain_verdict(Store *store, const Settings *settings, const Verdict *verdict,
                            const Json *evidence);
void explanation_free(Explanation *explanation);
