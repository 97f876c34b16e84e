// Where a walk through a value is: a chain on the stack, which costs nothing until it is needed.
#pragma once

#include "json/json.h"

typedef struct JsonPath {
    const Json *value;
    const struct JsonPath *parent; // of the array or object that holds the value; NULL at the root
} JsonPath;

// The JSON pointer, with very long keys cut short. The caller frees it.
char *json_path_pointer(const JsonPath *path);
// What one step of a JSON pointer names in `value`, or NULL.
const Json *json_path_step(const Json *value, Str step);
