#include "guard/gate/clause.h"

Clause clause_until(const Word *first, Classes ends) {
    const Word *end = words_find(first + 1, ANY_MARK | ends);
    return (Clause){first, end, words_classes(first, end)};
}

bool clause_has_value(const Wanted *wanted, Clause clause) {
    for (size_t i = 0; i < wanted->value_count; i++)
        if (value_typed_in(&wanted->values[i], clause.first, clause.end))
            return true;
    return false;
}

bool clause_gives_reason(Clause clause) {
    for (const Word *word = clause.first; word < clause.end; word++) {
        const bool describes = word > clause.first && word_is(word, CLASS(QUALITY)) &&
                               word_is(word - 1, CLASS(FILLER)) && word + 1 < clause.end;
        if (word_is(word, CLASS(REASON)) && !describes)
            return true;
    }
    return false;
}

// The word after "but keep", "no borres" or "ne supprime pas". NULL if `word` starts no such thing.
static const Word *after_sparing(const Wanted *wanted, const Word *word) {
    const Word *next = word_after_phrase(word);
    if (word_is(word, CLASS(CONTRAST)))
        return next;
    if (word_is(word, CLASS(NEGATION)) && keywords_start_at(wanted->keywords, next, FORM_INFLECTED))
        return words_skip(next + 1, CLASS(CONTRAST));
    return NULL;
}

bool clause_is_contrast(const Wanted *wanted, Clause clause) {
    const Word *rest = after_sparing(wanted, clause.first);
    if (!rest || !clause_has(clause, ANY_NAME | CLASS(OTHER)))
        return false;
    const Word *spared = words_find(clause.first, ANY_NAME | CLASS(OTHER));
    return !(words_classes(rest, clause.end) & ANY_HEDGE & ~CLASS(SPEECH)) &&
           !(words_classes(rest, spared) & CLASS(AND)) && !clause_has_value(wanted, clause);
}

bool clause_starts_step(const Wanted *wanted, const Word *word) {
    return word_is(word, CLASS(STEP) | CLASS(REPORT)) ||
           keywords_start_at(wanted->keywords, word, FORM_REQUEST);
}
