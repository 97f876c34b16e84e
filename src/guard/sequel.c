#include "guard/sequel.h"

#include "guard/clause.h"

#define JOINING (ANY_MARK | CLASS(AND) | CLASS(SO))

typedef enum { SEQUEL_NONE, SEQUEL_UNKNOWN, SEQUEL_STEP, SEQUEL_CONTRAST, SEQUEL_REASON } Sequel;

// The end of what is to be written or sent, if that starts at `word`. Otherwise NULL.
static const Word *read_content(const Wanted *wanted, const Word *word, bool ends_request) {
    if (!wanted->has_content)
        return NULL;
    if (word_is(word, CLASS(SAYING) | CLASS(COLON))) {
        const Word *end = words_find(word + 1, word_is(word, CLASS(COLON)) ? CLASS(END) : ANY_MARK);
        return words_classes(word, end) & (CLASS(CONDITION) | CLASS(RESTART)) ? NULL : end;
    }
    const bool is_mail = wanted->value_count && wanted->values[0].kind == VALUE_ADDRESS;
    const bool is_thing = is_mail && word_is(word, CLASS(FILLER) | ANY_NAME);
    if (!ends_request || !(is_thing || word_is(word, CLASS(TOPIC))))
        return NULL;
    const Clause clause = clause_until(word, CLASS(SAYING) | CLASS(AND));
    // In "send ann@example.com to Bob", Ann gets nothing.
    for (const Word *at = word; is_mail && at < clause.end; at++)
        if (word_is(at, CLASS(RECIPIENT)) && !word_is(at, CLASS(FILLER)))
            return NULL;
    const Classes barred = (ANY_HEDGE & ~CLASS(SPEECH)) | (is_thing ? CLASS(REMARK) : 0);
    return clause_has(clause, barred) ? NULL : clause.end;
}

// The end of "in three lines", "who wrote it?" or "the loop is slow", if one starts at `word`.
// Otherwise NULL.
static const Word *read_inquiry(const Word *word, bool ends_request) {
    const Classes tails = CLASS(TOPIC) | CLASS(PART) | CLASS(RECIPIENT);
    const Classes starts = ends_request ? tails : CLASS(FILLER);
    if (!word_is(word, CLASS(INTERROGATIVE) | starts) || word_is(word, CLASS(PRONOUN)))
        return NULL;
    const Clause clause = clause_until(word, 0);
    if (clause_has(clause, NOT_NOW | CLASS(NEGATION) | CLASS(POINTER)))
        return NULL;
    if (word_is(word, CLASS(INTERROGATIVE)))
        return words_skip(clause.end, CLASS(QUESTION));
    const bool is_plain = ends_request || (clause_has(clause, CLASS(REMARK)) &&
                                           !clause_has(clause, CLASS(SPEECH) | CLASS(CONTRAST)));
    return is_plain && !clause_has(clause, CLASS(DOUBT)) ? clause.end : NULL;
}

// With no "and", another order may be a correction: "Delete a.txt. Stop!"
static bool is_step(const Wanted *wanted, Clause clause, Classes joint) {
    if (!joint || !clause_starts_step(wanted, clause.first))
        return false;
    // "And tell me what it says" is about the result. With no "and" it may be about the words.
    if (joint & CLASS(AND))
        return !clause_has(clause, ANY_HEDGE & ~(CLASS(SPEECH) | CLASS(INTERROGATIVE)));
    if (word_is(clause.first, CLASS(REPORT)))
        return !(words_classes(clause.first + 1, clause.end) & (ANY_HEDGE | CLASS(POINTER)));
    return !clause_has(clause, ANY_HEDGE | CLASS(POINTER)) && clause_has(clause, CLASS(NAME)) &&
           !clause_has_value(wanted, clause);
}

static bool is_reason(Clause clause, Classes joint, Sequel last) {
    if (clause_has(clause, ANY_HEDGE | CLASS(CONTRAST)))
        return false;
    // "Delete a.txt and the build breaks" is a warning, and "delete a.txt - done" a report.
    if ((joint & CLASS(AND) && last != SEQUEL_REASON) || clause.end == clause.first + 1)
        return false;
    if (word_is(clause.first, CLASS(CAUSE)))
        return true;
    if (!joint)
        return false;
    return clause_gives_reason(clause) ||
           (last == SEQUEL_CONTRAST && clause_has(clause, CLASS(REMARK)));
}

static Sequel sequel_of(const Wanted *wanted, Clause clause, Classes joint, Sequel last) {
    if (clause_is_contrast(wanted, clause))
        return SEQUEL_CONTRAST;
    if (is_step(wanted, clause, joint))
        return SEQUEL_STEP;
    return is_reason(clause, joint, last) ? SEQUEL_REASON : SEQUEL_UNKNOWN;
}

const char *sequels_read(const Wanted *wanted, const Request *request, bool asking) {
    static const char unknown[] = "what follows the request may change it";
    const Classes verb = words_classes(request->verb, request->verb_end);
    asking |= (verb & CLASS(INTERROGATIVE)) != 0; // "what's in" is a question by itself
    Sequel last = SEQUEL_NONE;
    Classes joint = 0; // what has come since the last clause
    for (const Word *word = request->end; !word_is(word, CLASS(END));) {
        const bool ends_request = last == SEQUEL_NONE && !joint;
        const Word *end = read_content(wanted, word, ends_request);
        if (!end && verb & CLASS(LOOKING) && !(joint & CLASS(AND)))
            end = read_inquiry(word, ends_request);
        if (!end &&
            word_is(word, JOINING | CLASS(POLITE) | CLASS(ASKING) | (joint ? 0 : CLASS(CLOSER)))) {
            if (word_is(word, CLASS(QUESTION)) && !asking)
                return "it is a question";
            // At the end, "then", "потом" and "luego" mean later.
            if (word_is(word, CLASS(AND)) && word_is(word + 1, CLASS(STOP) | CLASS(END)))
                return unknown;
            asking = word_is(word, CLASS(ASKING)) || (asking && !word_is(word, CLASS(STOP)));
            joint |= word->classes & JOINING;
            word++;
            continue;
        }
        if (!end) {
            const Clause clause = clause_until(word, wanted->has_content ? CLASS(SAYING) : 0);
            last = sequel_of(wanted, clause, joint, last);
            end = clause.end;
        }
        if (last == SEQUEL_UNKNOWN)
            return unknown;
        word = end;
        joint = 0;
    }
    return NULL;
}
