// Entries that are not the conversation itself. Each has a mark, so that colour says nothing alone.
#pragma once

#include "store/verdicts.h"
#include "ui/transcript/entry.h"

typedef enum { TONE_INFO, TONE_GOOD, TONE_WARNING, TONE_BAD } Tone;

// Either `label` or `text` may be NULL.
TranscriptEntry *note_new(Tone tone, const char *label, const char *text);
// An option that the cause names as the way out becomes the chat's command. With no label, the
// cause stands in its place.
TranscriptEntry *note_failure(const char *label, const char *cause);
TranscriptEntry *note_panel(Tone tone, const char *title, const char *text);
TranscriptEntry *note_verdict(const Verdict *verdict);
// The files of one review share a note for each outcome. Returns whether `note`, which may be NULL,
// took the verdict.
bool note_absorb(TranscriptEntry *note, const Verdict *verdict);
// What the user can do about a verdict that has just been given, or NULL.
const char *note_way_out(const Verdict *verdict);
// One that failed.
TranscriptEntry *note_attempt(const Attempt *attempt);
// The names of a message's documents, one a line.
TranscriptEntry *note_sources(const char *names);
// The same for the passages of a folder, under the answer.
TranscriptEntry *note_passages(const char *names);
