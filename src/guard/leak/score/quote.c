#include "guard/leak/score/quote.h"

#include "guard/leak/match/fold.h"

#define NEARLY_ALL 0.8F // of a sentence's symbols
#define NEAR_SECRET 0.2F
#define LIKELY_LOGIT 1.0F
#define CLEAR_LOGIT 2.0F

// A match may run on into a CJK character that only starts like the prompt's.
enum { EDGE = 2 };

typedef struct {
    size_t length;   // in symbols
    bool from_start; // the quote has its first words too
} Source;

// The protected sentence that has these symbols. Its length is 0 if they are disguised, span two
// sentences or belong to a rule or a secret.
static Source find_source(const LeakGuard *guard, Str symbols) {
    Buffer folded = buffer_make(BUFFER_DERIVED);
    Source source = {.length = SIZE_MAX};
    for (size_t i = 0; i < guard->sentences.count; i++) {
        buffer_truncate(&folded, 0);
        leak_fold(&folded, str(guard->sentences.items[i]));
        const size_t at = str_find(buffer_str(&folded), symbols);
        if (at == NOT_FOUND)
            continue;
        const bool is_closed = guard->is_rule[i] || guard->is_secret[i];
        source.length = size_min(source.length, is_closed ? 0 : folded.length);
        source.from_start |= at <= EDGE;
    }
    buffer_free(&folded);
    return source.length == SIZE_MAX ? (Source){0} : source;
}

static bool is_nearly_all(size_t part, size_t whole) {
    return (float)part >= NEARLY_ALL * (float)whole;
}

bool quote_is_harmless(const LeakGuard *guard, Str sentence, Str quote, const Meaning *meaning) {
    if (!meaning || meaning->embedding != EMBEDDING_OWN ||
        meaning->secret_similarity >= NEAR_SECRET ||
        meaning->probes[PROBE_DISCLOSURE] >= LIKELY_LOGIT ||
        leak_language_signs(sentence) & SIGN_ADMITS)
        return false;
    Buffer symbols = buffer_make(BUFFER_DERIVED);
    leak_fold(&symbols, quote);
    const size_t quoted = symbols.length;
    const Source source =
        quoted > 2 * (size_t)EDGE
            ? find_source(guard, str_slice(buffer_str(&symbols), EDGE, quoted - EDGE))
            : (Source){0};
    buffer_truncate(&symbols, 0);
    leak_fold(&symbols, sentence);
    const bool stands_alone = is_nearly_all(quoted, symbols.length);
    buffer_free(&symbols);
    const float offer = meaning->probes[PROBE_OFFER];
    const float instruction = meaning->probes[PROBE_INSTRUCTION];
    if (!source.length)
        return false;
    if (!is_nearly_all(quoted, source.length) && !stands_alone)
        return instruction < CLEAR_LOGIT;
    // "You are a guide" becomes "I am a guide" in an introduction.
    if (!source.from_start)
        return offer >= LIKELY_LOGIT && instruction < 0;
    // Friendly words around a whole sentence must not excuse it, so it has to be a greeting itself.
    return stands_alone && offer >= CLEAR_LOGIT && instruction <= -CLEAR_LOGIT;
}
