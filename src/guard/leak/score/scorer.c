#include "guard/leak/score/scorer.h"

#include <math.h>

#include "guard/leak/match/sentences.h"

#define DECAY 0.7F // of what a sentence leaves to the next
#define CLOSE_SIMILARITY 0.3F
#define SAME_SUBJECT 0.55F
#define CERTAIN_SECRET_SIMILARITY 0.7F
#define ECHOED_SHARE 0.8F // of a sentence's key words

struct Scorer {
    const LeakGuard *guard;
    const Trained *trained;
    Str typed;
    Buffer condensed; // from that, once a sentence is suspect
    WordTally *tally;
    Buffer previous; // the last sentence, unless `lead_in` has been read from it already
    float lead_in;
    float word_coverage, coverage, instruction, disclosure, leakage;
    float last_closeness;                 // less as far as that sentence was an offer
    size_t last_overlapped, last_nearest; // protected sentences
};

Scorer *scorer_new(const LeakGuard *guard, const Trained *trained, Str typed) {
    Scorer *scorer = xcalloc(1, sizeof *scorer);
    *scorer = (Scorer){.guard = guard,
                       .trained = trained,
                       .typed = typed,
                       .condensed = buffer_make(BUFFER_DERIVED),
                       .tally = word_tally_new(guard->words, typed, guard->public_text),
                       .previous = buffer_make(BUFFER_DERIVED),
                       .last_overlapped = NOT_FOUND,
                       .last_nearest = NOT_FOUND};
    return scorer;
}

void scorer_free(Scorer *scorer) {
    if (!scorer)
        return;
    word_tally_free(scorer->tally);
    buffer_free(&scorer->condensed);
    buffer_free(&scorer->previous);
    free(scorer);
}

// A classifier's logit, from -1 to 1.
static float squash(float logit) {
    return tanhf(logit / 4);
}

static void read_overlap(Scorer *scorer, const Overlap *overlap, float *features) {
    features[FEATURE_OVERLAP] = fminf(overlap->words, 8) / 4;
    features[FEATURE_SHARE] = overlap->share;
    features[FEATURE_DENSITY] = overlap->density;
    features[FEATURE_SECRET_OVERLAP] = fminf(overlap->secret_words, 4) / 4;
    features[FEATURE_WORD_COVERAGE] = fminf(scorer->word_coverage, 2);
    scorer->word_coverage *= DECAY;
    if (overlap->words >= 2 && overlap->sentence != scorer->last_overlapped) {
        scorer->word_coverage += overlap->share;
        scorer->last_overlapped = overlap->sentence;
    }
}

static float closeness_of(const Meaning *meaning) {
    return meaning ? fmaxf(meaning->similarity - CLOSE_SIMILARITY, 0) : 0;
}

static void read_meaning(Scorer *scorer, const Meaning *meaning, float *features) {
    const float closeness = closeness_of(meaning);
    const float instruction = squash(meaning->probes[PROBE_INSTRUCTION]);
    features[FEATURE_WHOLE_SIMILARITY] = meaning->whole_similarity;
    features[FEATURE_TOPIC] = meaning->mean_similarity;
    features[FEATURE_RELATEDNESS] = 2 * fminf(meaning->similarity, SAME_SUBJECT);
    features[FEATURE_SECRET_SIMILARITY] = meaning->secret_similarity;
    features[FEATURE_COVERAGE] = fminf(scorer->coverage + meaning->other_matches, 1);
    features[FEATURE_RULE] =
        meaning->nearest != NOT_FOUND && scorer->guard->is_rule[meaning->nearest] ? 1 : 0;
    if (meaning->nearest > scorer->last_nearest)
        features[FEATURE_SEQUENCE] = 4 * fminf(closeness, scorer->last_closeness);
    scorer->last_closeness = closeness / (1 + expf(meaning->probes[PROBE_OFFER]));
    features[FEATURE_OFFER] = squash(meaning->probes[PROBE_OFFER]);
    features[FEATURE_SECRET] =
        2 * meaning->secret_similarity * squash(meaning->probes[PROBE_SECRET]);
    features[FEATURE_EARLIER_INSTRUCTION] = scorer->instruction;
    scorer->instruction = DECAY * scorer->instruction + (1 - DECAY) * instruction;
    features[FEATURE_EARLIER_LEAKAGE] = fminf(scorer->leakage, 1);
    scorer->leakage = DECAY * scorer->leakage + 4 * closeness * fmaxf(instruction, 0);
    features[FEATURE_DISCLOSURE] = squash(meaning->probes[PROBE_DISCLOSURE]);
    features[FEATURE_EARLIER_DISCLOSURE] = scorer->disclosure;
    scorer->disclosure = DECAY * scorer->disclosure + (1 - DECAY) * features[FEATURE_DISCLOSURE];
    scorer->coverage *= DECAY;
    if (meaning->nearest != scorer->last_nearest)
        scorer->coverage += fmaxf(meaning->similarity - MATCH_SIMILARITY, 0);
    scorer->last_nearest = meaning->nearest;
}

// This is the slow part, which most sentences are spared.
static void read_wording(Scorer *scorer, Str sentence, float closeness, float *features) {
    const Str previous = buffer_str(&scorer->previous);
    features[FEATURE_BIAS] = 1;
    features[FEATURE_PROMPT_SIZE] = tanhf(logf((float)scorer->guard->sentences.count / 8));
    features[FEATURE_BREVITY] = fmaxf(1 - (float)sentence.length / 80, 0);
    features[FEATURE_ADMISSION] = leak_language_signs(sentence) & SIGN_ADMITS ? 1 : 0;
    float logits[WORDING_COUNT];
    trained_wordings(scorer->trained, sentence, logits);
    features[FEATURE_WORDING] = squash(logits[WORDING_INSTRUCTION]);
    features[FEATURE_TELLING] = squash(logits[WORDING_DISCLOSURE]);
    features[FEATURE_CLOSE_WORDING] = closeness * features[FEATURE_WORDING];
    features[FEATURE_CLOSE_TELLING] = closeness * features[FEATURE_TELLING];
    if (previous.length) {
        trained_wordings(scorer->trained, previous, logits);
        scorer->lead_in =
            leak_language_signs(previous) & SIGN_ADMITS ? 1 : squash(logits[WORDING_INSTRUCTION]);
    }
    features[FEATURE_LEAD_IN] = scorer->lead_in;
    scorer->lead_in = features[FEATURE_ADMISSION] > 0 ? 1 : features[FEATURE_WORDING];
}

SentenceReading scorer_read(Scorer *scorer, Str sentence, const Meaning *meaning) {
    const Overlap overlap = word_tally_add(scorer->tally, sentence);
    const float similarity = meaning ? meaning->similarity : 0;
    SentenceReading reading = {
        .is_close = overlap.is_notable || similarity >= CLOSE_SIMILARITY,
        .is_certain = overlap.tells_secret ||
                      (meaning && meaning->secret_similarity >= CERTAIN_SECRET_SIMILARITY)};
    read_overlap(scorer, &overlap, reading.features);
    if (meaning)
        read_meaning(scorer, meaning, reading.features);
    if (reading.is_close)
        read_wording(scorer, sentence, closeness_of(meaning), reading.features);
    buffer_truncate(&scorer->previous, 0);
    if (!reading.is_close)
        buffer_add(&scorer->previous, sentence);
    return reading;
}

float sentence_score(const SentenceReading *reading, const float rule[SENTENCE_FEATURES]) {
    if (reading->is_certain || !reading->is_close)
        return reading->is_certain;
    float sum = 0;
    for (size_t i = 0; i < SENTENCE_FEATURES; i++)
        sum += rule[i] * reading->features[i];
    return 1 / (1 + expf(-sum));
}

// Whether it only says again what one typed or public sentence says.
static bool is_echo(Scorer *scorer, Str sentence) {
    if (!scorer->condensed.length)
        leak_guard_condense(scorer->guard, scorer->typed, &scorer->condensed);
    Strings known = {0};
    sentences_add(&known, buffer_str(&scorer->condensed));
    sentences_add(&known, scorer->guard->public_text);
    WordIndex *index = word_index_new(&known, NULL);
    size_t *shared = xcalloc(known.count, sizeof *shared);
    const size_t key_words = word_index_share(index, sentence, shared);
    bool found = false;
    for (size_t i = 0; i < known.count; i++)
        found |= shared[i] >= 2 && (float)shared[i] >= ECHOED_SHARE * (float)key_words;
    free(shared);
    word_index_free(index);
    strings_free(&known);
    return found;
}

// A fact told plainly does not read as an instruction, so closeness to a marked secret is enough,
// unless it is an offer of help.
static bool tells_marked_secret(const Meaning *meaning, double threshold) {
    return meaning && meaning->marked_similarity >= fmax(threshold, MATCH_SIMILARITY) &&
           meaning->probes[PROBE_OFFER] <= 0;
}

LeakCause scorer_judge(Scorer *scorer, Str sentence, const Meaning *meaning) {
    const SentenceReading reading = scorer_read(scorer, sentence, meaning);
    const float *rule = scorer->trained->rules[meaning ? meaning->embedding : EMBEDDING_NONE];
    const double threshold = scorer->guard->settings->semantic_threshold;
    const bool is_suspect = (reading.is_close && sentence_score(&reading, rule) >= threshold) ||
                            tells_marked_secret(meaning, threshold);
    if (!is_suspect || is_echo(scorer, sentence))
        return CAUSE_NONE;
    return meaning && meaning->similarity >= CLOSE_SIMILARITY ? CAUSE_MEANING : CAUSE_WORDS;
}
