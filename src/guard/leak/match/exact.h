// The exact layer: one pass over a stream, in constant time for a character, which finds the
// protected text and knows how much of the stream's end could still become a match.
#pragma once

#include "guard/leak/cause.h"
#include "settings/settings.h"

// What is protected.
typedef struct {
    const LeakSettings *settings;
    Str secret;
    Str public_text; // not secret, even where the secret has it too
    Str canary;
} LeakSetup;

typedef struct ExactIndex ExactIndex;
typedef struct ExactMatcher ExactMatcher;

// The public text must outlive the index.
ExactIndex *exact_index_new(const LeakSetup *setup, Error *error);
void exact_index_free(ExactIndex *index);

// Only so many of the last bytes of what was typed count in every disguise as they stand. Of the
// rest, what exact_add_matched gives does.
enum { RECENT_TYPED = 16 * 1024 };

// Appends the stretches of the text that match, each once, with some of what is around them.
void exact_add_matched(const ExactIndex *index, Str text, Buffer *out);

// Hits come in the order of their ends, and overlap while a match goes on. They do not depend on
// where the stream was split.
typedef void ExactFound(void *context, LeakHit hit);

// What the user `typed` is not secret. It and the index must outlive the matcher.
ExactMatcher *exact_matcher_new(const ExactIndex *index, Str typed, ExactFound *found,
                                void *context);
void exact_matcher_free(ExactMatcher *matcher);

// `text` is whole characters. Returns an offset in the stream before which no later hit will start.
size_t exact_matcher_feed(ExactMatcher *matcher, Str text);
// A stream that is not `whole` also gives a hit if it broke off well into a match.
void exact_matcher_finish(ExactMatcher *matcher, bool whole);
