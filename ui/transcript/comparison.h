// For the demo: what the model sent, beside the entries that chaperone made of it.
#pragma once

#include "ui/transcript/entry.h"

// Appends the rows of an ENTRY_COMPARISON. On a narrow screen one side stands under the other.
void comparison_layout(const TranscriptEntry *comparison, Lines *lines, size_t width,
                       bool unfolded);
