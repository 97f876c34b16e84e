// The format guard's decision on one finished output: a valid value, or what is wrong with it.
#pragma once

#include "schema/schema.h"

#define FORMAT_MAX_BYTES (32 * MIB)

typedef struct {
    JsonDocument *value; // NULL unless it is valid
    Strings fixes;       // what the clean-up cleaned; empty if the text was valid as it came
    Faults faults;       // at least one unless it is valid
} FormatResult;

// With a NULL `schema`, any value fits.
FormatResult format_check(Str text, const Schema *schema);
void format_result_free(FormatResult *result);
// Whether the text is one value with no words around it. In reasoning, any other is only a draft.
bool format_is_bare(Str text);
