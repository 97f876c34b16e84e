// The settings as a tree: the user's file checked and laid over the shipped ones.
#pragma once

#include "settings/settings.h"

// The caller deletes it.
cJSON *layers_shipped(void);
// Sets the settings' `tree` and `lines`.
bool layers_merge(Settings *settings, const cJSON *shipped, Str yaml, Error *error);
// Sets an error about the value at `pointer`, with the nearest line of the user's file.
bool layers_refuse(const Settings *settings, const char *pointer, const char *why, Error *error);
