// What the settings have to do with a verdict on record, for `why` and the inspector.
#pragma once

#include <stdatomic.h>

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

// What the log knows of a verdict, copied, so that it can be explained on another thread.
typedef struct Inquiry Inquiry;

Inquiry *inquiry_new(Store *store, RowId verdict, Error *error);
void inquiry_free(Inquiry *inquiry);

// Runs the guard again, which can take seconds. Another thread may set `stop`, unless that is NULL;
// the result then comes sooner, and is only to be freed.
Explanation explain_verdict(const Inquiry *inquiry, const Settings *settings,
                            const atomic_bool *stop);
void explanation_free(Explanation *explanation);
