// YAML as a cJSON tree. Only true, false and null are keywords; a repeated key is an error.
#pragma once

#include <cJSON.h>

#include "base/buffer.h"
#include "base/error.h"

// Errors start with "`name`:line:". An empty text gives an empty object. If `lines` is an object,
// it gains the line of every value under the value's JSON pointer. The caller deletes the result.
cJSON *yaml_read(Str text, const char *name, cJSON *lines, Error *error);
