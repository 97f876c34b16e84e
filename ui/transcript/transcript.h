// The conversation on the screen. Only what is in view is laid out, so its length costs nothing.
#pragma once

#include "ui/term/canvas.h"
#include "ui/transcript/entry.h"

typedef struct {
    size_t entry, row;
} TranscriptPlace;

// Starts zeroed, following the end.
typedef struct {
    LIST(TranscriptEntry *) entries;
    bool scrolled; // the reader has left the end, and `top` stays where they put it
    TranscriptPlace top;
    bool unfolded;        // reasoning, long messages and brief notes are shown whole
    size_t width, height; // as last drawn
} Transcript;

// Takes the entry, and returns it.
TranscriptEntry *transcript_add(Transcript *transcript, TranscriptEntry *entry);
// From now on, entries stand beside `sent`. NULL ends that.
void transcript_compare(Transcript *transcript, const char *sent);
// The index of the last entry of the kind that has any text, or NOT_FOUND.
size_t transcript_last(const Transcript *transcript, EntryKind kind);
// Keeps the first `count` entries, and returns to the end.
void transcript_truncate(Transcript *transcript, size_t count);
void transcript_free(Transcript *transcript);

void transcript_scroll(Transcript *transcript, long rows);
// Puts the entry at the top.
void transcript_scroll_to(Transcript *transcript, size_t entry);
// Returns the rows that are left blank below it.
Canvas transcript_draw(Transcript *transcript, Canvas canvas);
