// The user's settings file.
#pragma once

#include "settings/settings.h"

// A NULL `path` is the usual file, if there is one. Errors name the file and the line.
Settings *settings_load(const char *path, Error *error);
