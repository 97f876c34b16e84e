// One thing in the transcript. It is laid out only when it comes into view, and while it grows only
// its end is laid out again.
#pragma once

#include "ui/markdown/markdown.h"

enum { ENTRY_GUTTER = 2 }; // the columns before the text, for an entry's mark

typedef enum {
    ENTRY_USER,
    ENTRY_REPLY,
    ENTRY_REASONING,
    ENTRY_NOTE,       // a verdict, a notice or an error: `label`, then quiet text
    ENTRY_PANEL,      // chaperone's own words: `label` over the text, beside a bar
    ENTRY_OUTPUT,     // what a command printed
    ENTRY_COMPARISON, // the text, which the model sent, with the entries that came of it
} EntryKind;

typedef struct TranscriptEntry {
    EntryKind kind;
    Buffer text;  // change it with entry_append, or call entry_invalidate
    char *label;  // or NULL
    Span mark;    // in the gutter, and the label's style; a literal
    bool brief;   // a note that takes one row, until unfolded; a comparison with no headings
    bool live;    // reasoning that is still coming; a comparison that still takes entries
    bool is_json; // a reply that is one whole value, and is shown as code
    int64_t duration_ms;
    LIST(struct TranscriptEntry *) beside; // a comparison's own

    struct {
        size_t width; // 0 if there is no layout
        bool unfolded;
        size_t length;                       // of the text that it shows
        size_t settled_length, settled_rows; // of unfolded reasoning
        Lines own;
        Markdown *markdown;
        const Lines *rows;
    } layout;
} TranscriptEntry;

TranscriptEntry *entry_new(EntryKind kind, Str text);
void entry_free(TranscriptEntry *entry);
void entry_append(TranscriptEntry *entry, Str text);
void entry_invalidate(TranscriptEntry *entry);
// Whether a reply is a JSON object or array and nothing else.
bool entry_is_json(Str reply);
// The rows, without the gutter. Valid until the entry next changes.
const Lines *entry_rows(TranscriptEntry *entry, size_t width, bool unfolded);
