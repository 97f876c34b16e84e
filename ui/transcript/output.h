// What a command prints: its last few rows, until it is unfolded.
#pragma once

#include "ui/transcript/entry.h"

// A `brief` one shows fewer rows when folded.
TranscriptEntry *output_new(bool brief);
// Of a long output, only the start and the end are kept.
void output_append(TranscriptEntry *entry, Str text);
void output_layout(const TranscriptEntry *entry, Lines *rows, size_t width, bool unfolded);
