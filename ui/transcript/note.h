// Entries that are not the conversation itself. Each has a mark, so that colour says nothing alone.
#pragma once

#include "store/verdicts.h"
#include "ui/transcript/entry.h"

typedef enum { TONE_INFO, TONE_GOOD, TONE_WARNING, TONE_BAD } Tone;

// Either `label` or `text` may be NULL.
Entry *note_new(Tone tone, const char *label, const char *text);
// An option that the cause names as the way out becomes the chat's command. With no label, the
// cause stands in its place.
Entry *note_failure(const char *label, const char *cause);
Entry *note_panel(Tone tone, const char *title, const char *text);
Entry *note_verdict(const Verdict *verdict);
// What the user can do about a verdict that has just been given, or NULL.
const char *note_way_out(const Verdict *verdict);
// One that failed.
Entry *note_attempt(const Attempt *attempt);
// The names of a message's documents, one a line.
Entry *note_sources(const char *names);
