// Rewrites the strings of a JSON value, keys included.
#pragma once

#include "json/json.h"

typedef bool StringRewrite(void *context, Str text, Buffer *out);

// Writes the value as JSON. False as soon as `rewrite` is.
bool json_write_rewritten(Buffer *out, const Json *value, StringRewrite *rewrite, void *context);
