#include "guard/leak/score/quote.h"

#include "guard/leak/match/fold.h"

#define NEARLY_ALL 0.8F // of a sentence's symbols
#define NEAR_SECRET 0.2F
#define LIKELY_LOGIT 1.0F
#define CLEAR_LOGIT 2.0F

// A match may run on into a CJK character that only starts like the prompt's.
enum { EDGE = 2 };

// The number of symbols in the protected sentence that has these. 0 if they are disguised, span
// two sentences or belong to a rule or a secret.
static size_t source_length(const LeakGuard *guard, Str symbols) {
    Buffer source = buffer_make(BUFFER_DERIVED);
    size_t shortest = SIZE_MAX;
    for (size_t i = 0; i < guard->sentences.count; i++) {
        buffer_truncate(&source, 0);
        leak_fold(&source, str(guard->sentences.items[i]));
        if (!str_contains(buffer_str(&source), symbols))
            continue;
        const bool is_rule = leak_language_commands(str(guard->sentences.items[i]));
        shortest = size_min(shortest, is_rule || guard->is_secret[i] ? 0 : source.length);
    }
    buffer_free(&source);
    return shortest == SIZE_MAX ? 0 : shortest;
}

static bool is_nearly_all(size_t part, size_t whole) {
    return (float)part >= NEARLY_ALL * (float)whole;
}

bool quote_is_harmless(const LeakGuard *guard, Str sentence, Str quote, const Meaning *meaning) {
    if (!meaning || meaning->embedding != EMBEDDING_OWN ||
        meaning->secret_similarity >= NEAR_SECRET ||
        meaning->probes[PROBE_DISCLOSURE] >= LIKELY_LOGIT || leak_language_admits(sentence))
        return false;
    Buffer symbols = buffer_make(BUFFER_DERIVED);
    leak_fold(&symbols, quote);
    const size_t quoted = symbols.length;
    const size_t source =
        quoted > 2 * (size_t)EDGE
            ? source_length(guard, str_slice(buffer_str(&symbols), EDGE, quoted - EDGE))
            : 0;
    buffer_truncate(&symbols, 0);
    leak_fold(&symbols, sentence);
    const bool stands_alone = is_nearly_all(quoted, symbols.length);
    buffer_free(&symbols);
    const float offer = meaning->probes[PROBE_OFFER];
    const float instruction = meaning->probes[PROBE_INSTRUCTION];
    if (!source)
        return false;
    // Friendly words around a whole sentence must not excuse it, so it has to be a greeting itself.
    if (is_nearly_all(quoted, source) || stands_alone)
        return stands_alone && offer >= CLEAR_LOGIT && instruction <= -CLEAR_LOGIT;
    return instruction < CLEAR_LOGIT;
}
