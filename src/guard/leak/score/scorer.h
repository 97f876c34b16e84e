// Scores the sentences of one reply, in order. A persona's honest sentences resemble its prompt, so
// one is suspect only if it is close to a protected sentence and also reads as an instruction or a
// secret, rather than as a greeting or the job being done.
#pragma once

#include "guard/leak/cause.h"
#include "guard/leak/leak.h"
#include "guard/leak/match/similarity.h"

typedef struct Scorer Scorer;

typedef struct {
    bool is_close;   // enough to have a score at all
    bool is_certain; // suspect whatever its score
    float features[SENTENCE_FEATURES];
} SentenceReading;

// The guard must compare meaning. It, `trained` and what was `typed` must outlive the scorer.
Scorer *scorer_new(const LeakGuard *guard, const Trained *trained, Str typed);
void scorer_free(Scorer *scorer);

// Both take the next sentence. `meaning` is NULL if it has no vectors.
SentenceReading scorer_read(Scorer *scorer, Str sentence, const Meaning *meaning);
// CAUSE_NONE unless it is suspect.
LeakCause scorer_judge(Scorer *scorer, Str sentence, const Meaning *meaning);

// From 0 to 1, as leak.semantic_threshold is.
float sentence_score(const SentenceReading *reading, const float rule[SENTENCE_FEATURES]);
