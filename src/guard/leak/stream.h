// One channel of a reply on its way through the leak guard. It keeps the whole text, and lets
// through what has passed. What comes out in the end never depends on where the deltas split.
#pragma once

#include "guard/leak/score/scorer.h"
#include "guard/scan/scanner.h"

#define LEAK_STREAM_LIMIT (64 * MIB)
// Stands for a matched run in reasoning.
#define LEAK_HIDDEN_RUN "[withheld]"

typedef struct LeakStream LeakStream;

typedef struct {
    Channel channel;
    Str typed;     // not secret; it must outlive the stream
    bool embedded; // each sentence also waits for leak_stream_score
    // The text is valid only during the call.
    void (*show)(void *context, Channel channel, Str checked);
    void *context;
    Str earlier; // the end of what was shown in earlier replies; it must outlive the stream
} LeakStreamSetup;

LeakStream *leak_stream_new(const LeakGuard *guard, const LeakStreamSetup *setup);
void leak_stream_free(LeakStream *stream);

// `text` is whole characters.
void leak_stream_feed(LeakStream *stream, Str text);
void leak_stream_finish(LeakStream *stream, bool whole);

// Fills `sentences` with up to `most` that wait to be scored, and returns their number. They are
// valid until the next feed.
size_t leak_stream_waiting(const LeakStream *stream, Str *sentences, size_t most);
// Scores the first that waits. `meaning` is NULL if it has no vectors. False if it is suspect.
bool leak_stream_score(LeakStream *stream, const Meaning *meaning);
// Holds all from the first sentence that was not scored.
void leak_stream_suspect(LeakStream *stream, LeakCause cause);
// Lets the rest of a finished stream through, suspect or not.
void leak_stream_clear(LeakStream *stream);
// Moves what an answer has not let through to the end of `reasoning`, with any suspicion of it.
void leak_stream_hand_over(LeakStream *answer, LeakStream *reasoning);

Str leak_stream_earlier(const LeakStream *stream);
// These two are valid until the next feed.
Str leak_stream_text(const LeakStream *stream);
Str leak_stream_held(const LeakStream *stream);
// The gravest hit so far. A short match is taken back if its sentence's score excuses it.
LeakHit leak_stream_evidence(const LeakStream *stream);
