// What may become a memory, whoever asks for it.
#pragma once

#include "settings/settings.h"

enum { MEMORY_MAX_BYTES = 1000 };

// The text as it would be kept: on one line, and past the document guard, which adds what it took
// out to `removed`. NULL if it is empty, too long or not UTF-8. The caller frees it.
char *memory_clean(const Settings *settings, Str text, Strings *removed, Error *error);
