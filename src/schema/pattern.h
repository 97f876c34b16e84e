#pragma once

#include "base/pattern.h"

// A schema's pattern, in which Unicode categories may have ECMAScript's long names.
Pattern *schema_pattern_compile(Str source, Error *error);
