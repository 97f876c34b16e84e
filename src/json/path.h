// Where a walk through a value is: a chain on the stack, which costs nothing until it is needed.
#pragma once

#include "json/json.h"

typedef struct Place {
    const Json *value;
    const struct Place *parent; // of the array or object that holds the value; NULL at the root
} Place;

// The JSON pointer, with very long keys cut short. The caller frees it.
char *place_pointer(const Place *place);
// What one step of a JSON pointer names in `value`, or NULL.
const Json *place_step(const Json *value, Str step);
