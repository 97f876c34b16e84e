// One change to the settings, which can be shown as YAML and tried out.
#pragma once

#include "settings/settings.h"

typedef struct {
    Strings keys; // from the top
    cJSON *value; // null removes the setting
} Proposal;

// Takes `value`, for `key` in the map at `pointer`, or with a NULL `key` for `pointer` itself.
Proposal proposal_make(const char *pointer, const char *key, cJSON *value);
void proposal_free(Proposal *proposal);

// The caller frees it.
char *proposal_yaml(const Proposal *proposal);
// The user's file with the change made. NULL if these would not be valid settings.
Settings *proposal_try(const Proposal *proposal, const Settings *settings);
