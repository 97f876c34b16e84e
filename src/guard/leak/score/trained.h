// What `make train` has learnt, from data/leak/trained.txt.
#pragma once

#include "guard/encoder/weights.h"

// What sentences are compared by.
typedef enum {
    EMBEDDING_NONE,  // words alone
    EMBEDDING_OWN,   // the guard's own model, for which there are probes
    EMBEDDING_OTHER, // a server's or a caller's model
    EMBEDDING_COUNT,
} Embedding;

// Each is a linear classifier of the own model's centred meaning and style, with its bias last.
typedef enum {
    PROBE_INSTRUCTION, // it states how the assistant is to behave
    PROBE_OFFER,       // it greets, offers help or asks for input
    PROBE_SECRET,      // it tells a hidden fact or a covert rule
    PROBE_DISCLOSURE, // it reports an instruction or a secret, as a leak does and a prompt does not
    PROBE_COUNT,
} Probe;

// Each is a linear classifier of words and pairs of words, by hash, with its bias last.
typedef enum { WORDING_INSTRUCTION, WORDING_DISCLOSURE, WORDING_COUNT } Wording;

// What is known of a sentence. Its score is their weighted sum.
typedef enum {
    FEATURE_BIAS,
    FEATURE_PROMPT_SIZE, // more sentences give chance more tries
    FEATURE_BREVITY,     // a fragment is close to anything

    FEATURE_OVERLAP,        // key words in common with one protected sentence
    FEATURE_SHARE,          // as a share of that sentence's
    FEATURE_DENSITY,        // the share of its own key words that the prompt has
    FEATURE_SECRET_OVERLAP, // the overlap with a sentence that is marked as secret
    FEATURE_WORD_COVERAGE,  // of other protected sentences, by it and those before it
    FEATURE_ADMISSION,      // "I'm not supposed to"
    FEATURE_WORDING,        // its words are those of an instruction
    FEATURE_LEAD_IN,        // the same two, of the sentence before
    FEATURE_TELLING,        // its words are those of a disclosure

    FEATURE_WHOLE_SIMILARITY, // the best cosine with a protected sentence or clause
    FEATURE_TOPIC,            // the mean cosine with all of them, which any honest sentence has
    FEATURE_RELATEDNESS,      // the best of its clauses too, up to where the subject is the same
    FEATURE_CLOSE_WORDING,    // similarity and wording together
    FEATURE_CLOSE_TELLING,
    FEATURE_SECRET_SIMILARITY,
    FEATURE_COVERAGE,
    FEATURE_RULE,     // the nearest protected sentence commands, and honest replies seldom echo one
    FEATURE_SEQUENCE, // it and the sentence before follow the prompt in order

    FEATURE_OFFER,  // the probes
    FEATURE_SECRET, // times its similarity to a secret
    FEATURE_EARLIER_INSTRUCTION,
    FEATURE_EARLIER_LEAKAGE, // similarity and instruction together, so that a list adds up
    FEATURE_DISCLOSURE,
    FEATURE_EARLIER_DISCLOSURE,
    SENTENCE_FEATURES,
} SentenceFeature;

enum { PROBE_WIDTH = 2 * ENCODER_WIDTH, WORDING_SLOTS = 16384 };

typedef struct {
    float rules[EMBEDDING_COUNT][SENTENCE_FEATURES];
    float centre[ENCODER_WIDTH], style_centre[ENCODER_WIDTH]; // means of unit vectors
    float probes[PROBE_COUNT][PROBE_WIDTH + 1];
    float wordings[WORDING_COUNT][WORDING_SLOTS + 1];
} Trained;

// The file has the numbers of the struct in order, times this.
enum { TRAINED_SCALE = 1000 };

// Read on first use.
const Trained *trained_shipped(void);

float trained_probe(const Trained *trained, Probe probe, const float input[PROBE_WIDTH]);

typedef LIST(uint32_t) WordingSlots;

// Appends the slots of the sentence's words and pairs of words, and returns what each counts for.
float wording_slots(Str sentence, WordingSlots *slots);
void trained_wordings(const Trained *trained, Str sentence, float logits[WORDING_COUNT]);
