// The settings that git needs to read a repository, and no others: a URL, a header or a helper may
// hold a token.
#pragma once

#include "base/str.h"

typedef enum { CONFIG_IN_PLACE, CONFIG_FOR_COPY } ConfigUse;

// The caller frees the results.
char *git_filter_config(Str config, ConfigUse use);
char *git_read_config(const char *path, ConfigUse use);
