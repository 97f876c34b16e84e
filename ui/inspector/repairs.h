// The attempts behind a format verdict, each beside the next.
#pragma once

#include "store/verdicts.h"
#include "ui/term/line.h"

// Of each output, at most `output_bytes` are shown.
bool repairs_layout(Store *store, RowId verdict, size_t output_bytes, Lines *lines, size_t width,
                    Error *error);
