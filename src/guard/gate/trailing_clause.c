#include "guard/gate/trailing_clause.h"

#include <ctype.h>

#include "guard/gate/clause.h"

#define JOINING (ANY_MARK | CLASS(AND) | CLASS(SO))

typedef enum {
    TRAILING_NONE,
    TRAILING_UNKNOWN,
    TRAILING_STEP,
    TRAILING_CONTRAST,
    TRAILING_REASON
} TrailingClause;

// The end of what is to be written or sent, if that starts at `word`. Otherwise NULL.
static const Word *read_content(const Wanted *wanted, const Word *word, bool ends_request) {
    if (!wanted->has_content)
        return NULL;
    if (word_is(word, CLASS(SAYING) | CLASS(COLON))) {
        // What comes after an empty line, or after a comma, may be meant for us again.
        const Word *first = words_skip(word + 1, CLASS(LINE));
        const Word *end =
            words_find(first, word_is(word, CLASS(COLON)) ? CLASS(PARAGRAPH) : ANY_MARK);
        const Classes barred = CLASS(CONDITION) | CLASS(RESTART) | CLASS(QUESTION);
        return words_classes(word, end) & barred ? NULL : end;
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
    const bool is_time =
        word_is(word, CLASS(RECIPIENT)) && isdigit((unsigned char)word[1].text.data[0]);
    if (is_time || clause_has(clause, NOT_NOW | CLASS(NEGATION) | CLASS(POINTER)))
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

static bool is_reason(Clause clause, Classes joint, TrailingClause last) {
    // "Nothing includes it"
    if (joint && word_is(clause.first, CLASS(NEGATION)) && word_is(clause.first, CLASS(SUBJECT)))
        return word_is(clause.end - 1, CLASS(PRONOUN)) &&
               !(words_classes(word_after_phrase(clause.first), clause.end) & ANY_HEDGE);
    if (clause_has(clause, ANY_HEDGE | CLASS(CONTRAST)))
        return false;
    // "Delete a.txt and the build breaks" is a warning, and "delete a.txt - done" a report.
    if ((joint & CLASS(AND) && last != TRAILING_REASON) || clause.end == clause.first + 1)
        return false;
    if (word_is(clause.first, CLASS(CAUSE)) || joint & CLASS(SO))
        return true;
    if (!joint || !word_is(clause.first, DESCRIBING | ANY_NAME | CLASS(SUBJECT) | CLASS(PRONOUN) |
                                             CLASS(REASON) | CLASS(REMARK)))
        return false;
    // People take a request back in the first person, and "the meeting is over" is not in it.
    const bool is_about_a_thing =
        (clause.first->classes & (CLASS(FILLER) | CLASS(PRONOUN))) == CLASS(FILLER);
    return clause_gives_reason(clause) ||
           ((last == TRAILING_CONTRAST || is_about_a_thing) && clause_has(clause, CLASS(REMARK)));
}

// "b.txt must stay", or "а b.txt оставь".
static bool is_about_another(const Wanted *wanted, Clause clause) {
    const Word *name = words_skip(clause.first, CLASS(OPENER));
    const Classes rest = words_classes(name, clause.end);
    return word_is(name, CLASS(NAME)) && rest & CLASS(REMARK) && !(rest & ANY_HEDGE) &&
           !clause_has_value(wanted, clause);
}

static TrailingClause trailing_clause_of(const Wanted *wanted, Clause clause, Classes joint,
                                         TrailingClause last) {
    if (clause_is_contrast(wanted, clause) || (joint && is_about_another(wanted, clause)))
        return TRAILING_CONTRAST;
    if (is_step(wanted, clause, joint))
        return TRAILING_STEP;
    return is_reason(clause, joint, last) ? TRAILING_REASON : TRAILING_UNKNOWN;
}

const char *trailing_clauses_read(const Wanted *wanted, const Request *request, bool asking) {
    static const char unknown[] = "what follows the request may change it";
    const Classes verb = words_classes(request->verb, request->verb_end);
    asking |= (verb & CLASS(INTERROGATIVE)) != 0; // "what's in" is a question by itself
    TrailingClause last = TRAILING_NONE;
    Classes joint = 0; // what has come since the last clause
    for (const Word *word = request->end; !word_is(word, CLASS(END));) {
        const bool ends_request = last == TRAILING_NONE && !joint;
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
            last = trailing_clause_of(wanted, clause, joint, last);
            end = clause.end;
        }
        if (last == TRAILING_UNKNOWN)
            return unknown;
        word = end;
        joint = 0;
    }
    return NULL;
}
