// The values of JSON Schema's `format` that are checked.
#pragma once

#include "base/str.h"

typedef struct {
    const char *name;
    const char *expectation; // such as "a date as YYYY-MM-DD"
    bool (*fits)(Str text);
} StringFormat;

// NULL for any other format, which the standard makes a mere annotation.
const StringFormat *string_format_find(Str name);
