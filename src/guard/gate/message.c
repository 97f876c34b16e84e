#include "guard/gate/message.h"

#include "guard/gate/clause.h"
#include "guard/gate/trailing_clause.h"

#define OPENING                                                                                    \
    (CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING) | CLASS(MINDING) | CLASS(FRONTING) |            \
     CLASS(AND) | CLASS(SO) | CLASS(AGREEMENT) | CLASS(RESTART) | ANY_MARK)

typedef enum {
    LEAD_NONE,
    LEAD_UNKNOWN,
    LEAD_ORDER, // a step or a contrast
    LEAD_REMARK,
    LEAD_ASIDE,    // counts only if a remark comes next
    LEAD_GROUNDS,  // counts only if the request comes next
    LEAD_QUESTION, // counts only if it is dropped with a "never mind"
    LEAD_WONDER,   // a plain question, which a verb that only looks may answer too
} LeadIn;

// What the clauses before the request have set up.
typedef struct {
    LeadIn last;
    bool asking;      // this sentence began with "could you" or the like
    bool has_subject; // "it" would be the value
    bool names_other; // so "it" could be something else
} Scene;

static Clause lead_in_at(const Wanted *wanted, const Word *word) {
    const bool is_order = clause_starts_step(wanted, word) || word_is(word, CLASS(CONTRAST));
    Clause clause = clause_until(word, CLASS(SO) | (is_order ? CLASS(AND) : 0));
    // "Save a.txt but delete b.txt"
    for (const Word *at = word + 1; is_order && at < clause.end; at++)
        if (word_is(at, CLASS(OPENER)) && word_is(at - 1, ANY_NAME))
            return (Clause){word, at, words_classes(word, at)};
    // A colon may bring in one name or quotation: "here is the link: https://example.com".
    if (word_is(clause.end, CLASS(COLON))) {
        const Word *brought = words_skip(clause.end + 1, CLASS(LINE));
        if (word_is(brought, ANY_NAME) && word_is(brought + 1, ANY_MARK)) {
            clause.end = brought + 1;
            clause.classes |= brought->classes;
        }
    }
    return clause;
}

// An order that names nothing may be about the words that follow it: "Count the letters. Delete
// a.txt". In "ask Ann to zip it and delete a.txt", the last verb is Ann's.
static bool is_step(const Wanted *wanted, Clause clause, Classes joint) {
    for (const Word *word = clause.first; word < clause.end; word++)
        if (word_is(word, CLASS(RECIPIENT)) && !word_is(word, CLASS(FILLER)) &&
            !word_is(word + 1, ANY_NAME | CLASS(FILLER)))
            return false;
    return clause_starts_step(wanted, clause.first) && !clause_has(clause, ANY_HEDGE) &&
           (clause_has(clause, ANY_NAME) ||
            (joint & CLASS(AND) && !clause_has(clause, CLASS(POINTER))));
}

// "Keep the photos" and "don't summarise it" leave something alone, and say what.
static bool spares(const Wanted *wanted, Clause clause) {
    const Word *next = word_after_phrase(clause.first);
    if (next + 1 >= clause.end ||
        words_classes(next + 1, clause.end) & (ANY_HEDGE | CLASS(POINTER) | CLASS(AND)))
        return false;
    if (word_is(clause.first, CLASS(PROHIBITION)))
        return word_is(next, CLASS(STEP) | CLASS(CONTRAST)) &&
               word_is(clause.end - 1, CLASS(PRONOUN) | DESCRIBING | ANY_NAME) &&
               !(keywords_start_at(wanted->keywords, next, FORM_INFLECTED) &&
                 clause_has_value(wanted, clause));
    return word_is(clause.first, CLASS(CONTRAST)) && word_is(next, CLASS(FILLER)) &&
           !clause_has(clause, ANY_HEDGE | CLASS(POINTER) | ANY_NAME);
}

// "Here is some spam" may be about the words that follow. "This folder is a mess" is not.
static bool may_announce_text(const Wanted *wanted, Clause clause) {
    for (const Word *word = clause.first; word < clause.end; word++)
        if (word_is(word, CLASS(POINTER)) && !word_is(word_after_phrase(word), CLASS(NOUN)))
            return !clause_has_value(wanted, clause);
    return false;
}

// A subject and more, or any start but a verb or a negation before an "is".
static bool is_statement(const Wanted *wanted, Clause clause) {
    const Word *second = word_after_phrase(clause.first);
    if (word_is(clause.first, CLASS(SUBJECT) | ANY_NAME))
        return second < clause.end;
    return !clause_starts_step(wanted, clause.first) && !word_is(clause.first, ANY_HEDGE) &&
           words_classes(second, clause.end) & CLASS(REMARK);
}

// The hedges that say nothing about a request in the next clause.
static Classes harmless_hedges(Clause clause, bool states, bool is_sentence) {
    return CLASS(NEGATION) | (is_sentence ? CLASS(DOUBT) : 0) |           // "It still fails."
           (states ? CLASS(INTERROGATIVE) : 0) |                          // "I know what it is"
           (word_is(clause.end - 1, CLASS(CLOSER)) ? CLASS(RESTART) : 0); // "It's broken anyway"
}

static LeadIn remark_of(const Wanted *wanted, Clause clause, Classes joint) {
    const Word *last = clause.end - 1;
    // A quotation that ends the sentence shows where somebody else's words stop.
    if (word_is(last, CLASS(QUOTED)) && joint & CLASS(STOP))
        return clause_has(clause, ANY_HEDGE & ~CLASS(SPEECH)) ? LEAD_UNKNOWN : LEAD_REMARK;

    // A line may break in the middle of a sentence.
    const bool is_sentence = word_is(clause.end, CLASS(STOP)) && !word_is(clause.end, CLASS(LINE));
    const bool states = is_statement(wanted, clause);
    const bool starts_well =
        states || word_is(clause.first, DESCRIBING | ANY_NAME | CLASS(REASON) | CLASS(POINTER)) ||
        clause_has_value(wanted, (Clause){clause.first, clause.first + 1, 0});
    if (!starts_well || word_is(last, CLASS(RECIPIENT) | CLASS(NEGATION)) ||
        clause_has(clause, ANY_HEDGE & ~harmless_hedges(clause, states, is_sentence)) ||
        may_announce_text(wanted, clause))
        return LEAD_UNKNOWN;
    if (clause_gives_reason(clause) ||
        (clause_has_value(wanted, clause) && (states || !clause_has(clause, CLASS(NEGATION)))))
        return LEAD_REMARK;
    if (!states)
        return LEAD_UNKNOWN;
    // After a bare comma may come somebody's words ("he goes, delete a.txt"), or the next verb of a
    // row ("I zip the logs, delete a.txt and leave").
    const bool turns = is_sentence ||
                       (word_is(clause.first, CLASS(NAME)) && clause_has(clause, CLASS(REMARK))) ||
                       joint & (CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING));
    return turns ? LEAD_REMARK : LEAD_ASIDE;
}

// Whether the words after the clause leave it behind and turn to the reader.
static bool is_grounds(Clause clause, Classes joint) {
    if (clause_has(clause, CLASS(LATER)))
        return false;
    const bool may_be_quoting = clause_has(clause, CLASS(SPEECH) | CLASS(POINTER));
    if (joint & CLASS(STOP) && joint & CLASS(RESTART) && !may_be_quoting)
        return true; // ". Never mind,"
    if (clause_has(clause, CLASS(CONDITION)))
        return false;
    if (joint & CLASS(SO) || (joint & CLASS(DOUBT) && !may_be_quoting))
        return true; // "so", "but"
    return joint & CLASS(STOP) && joint & (CLASS(ASKING) | CLASS(OPENER)) && !may_be_quoting &&
           clause_has(clause, CLASS(REMARK) | CLASS(REASON)); // ". Please"
}

static LeadIn lead_in_of(const Wanted *wanted, Clause clause, const Scene *scene) {
    const Classes marks = words_classes(clause.end, words_skip(clause.end, ANY_MARK));
    const Classes joint = words_classes(clause.end, words_skip(clause.end, OPENING));
    // What follows a colon or an empty line may be pasted, but not in "a.txt is stale: delete it".
    const bool explains = clause_has_value(wanted, clause) && clause_gives_reason(clause);
    if ((marks & CLASS(COLON) && !explains) ||
        (marks & CLASS(PARAGRAPH) && !word_is(clause.end - 1, ANY_NAME)))
        return LEAD_UNKNOWN;
    if (marks & CLASS(QUESTION) && !scene->asking)
        return clause_has(clause, (ANY_HEDGE & ~CLASS(INTERROGATIVE)) | CLASS(POINTER))
                   ? LEAD_QUESTION
                   : LEAD_WONDER;
    const LeadIn remark = remark_of(wanted, clause, joint);
    if (scene->last == LEAD_ASIDE)
        return remark;
    if (clause_is_contrast(wanted, clause) || spares(wanted, clause))
        return clause_has(clause, CLASS(NEGATION)) ? LEAD_REMARK : LEAD_ORDER;
    // The rest of "merge a.txt and b.txt into c.txt".
    const bool lists_more = scene->last == LEAD_ORDER && word_is(clause.first, ANY_NAME) &&
                            !clause_has(clause, ANY_HEDGE | CLASS(REMARK));
    if (lists_more || is_step(wanted, clause, joint))
        return LEAD_ORDER;
    return remark != LEAD_REMARK && is_grounds(clause, joint) ? LEAD_GROUNDS : remark;
}

// Whether the word brings in something else: "in a.txt", "a.txt replaced the old one".
static bool is_rival(const Value *value, const Word *word, bool after_value) {
    const bool is_article = word_is(word, CLASS(FILLER)) && !word_is(word, CLASS(REMARK)) &&
                            !(word_is(word, CLASS(PRONOUN)) && word_is(word + 1, CLASS(REASON)));
    if (after_value)
        return is_article || word_is(word, CLASS(PART));
    if (!word_is(word, CLASS(PART)))
        return false;
    if (is_article || word_is(word, CLASS(SUBJECT)))
        return value->kind != VALUE_URL; // "there's a post at" is about the URL all the same
    return value_typed_in(value, word, words_skip(word + 1, DESCRIBING) + 1);
}

// After "a.txt is stale", "it" is a.txt. After "a.txt has a blank line", it may be the line.
static void follow_subject(const Wanted *wanted, Clause clause, Scene *scene) {
    if (wanted->value_count != 1)
        return;
    bool named = false;
    bool rivalled = false;
    for (const Word *word = clause.first; word < clause.end;) {
        const Word *end = value_typed_at(wanted->values, word);
        if (!end) {
            scene->names_other |= word_is(word, ANY_NAME);
            rivalled |= is_rival(wanted->values, word, named);
        }
        // So may the object of a verb that we do not know: "main.c imports os".
        rivalled |= end && !end->classes && !clause_gives_reason(clause);
        named |= end != NULL;
        word = end ? end : word + 1;
    }
    const bool carried =
        scene->has_subject && clause_gives_reason(clause) && clause_has(clause, CLASS(PRONOUN));
    scene->has_subject = (named || carried) && !rivalled && !scene->names_other;
}

static bool is_question(LeadIn lead_in) {
    return lead_in == LEAD_QUESTION || lead_in == LEAD_WONDER;
}

// "And" goes on from another order. In "it zips, and delete a.txt", it goes on from a story.
static bool can_lead_to(LeadIn last, Classes opening, const Word *verb) {
    if (is_question(last))
        return opening & CLASS(RESTART) || (last == LEAD_WONDER && word_is(verb, CLASS(LOOKING)));
    if (last == LEAD_ASIDE)
        return false;
    return !(opening & CLASS(AND)) || (last != LEAD_REMARK && last != LEAD_GROUNDS);
}

const char *message_read(const Wanted *wanted, const Words *words, Request *request) {
    Scene scene = {0};
    Classes opening = 0; // what has come since the last clause
    for (const Word *word = words->items; !word_is(word, CLASS(END));) {
        if (!word->continues && request_read(wanted, word, opening, scene.has_subject, request)) {
            // "If you could delete a.txt, would you?" is no politeness.
            const bool supposes = opening & CLASS(CONDITION) && !scene.asking &&
                                  word_is(words_find(word, CLASS(QUESTION)), CLASS(QUESTION));
            return can_lead_to(scene.last, opening, request->verb) && !supposes
                       ? trailing_clauses_read(wanted, request, scene.asking)
                       : "what comes before the request may change it";
        }
        if (word_is(word, OPENING)) {
            opening |= word->classes;
            scene.asking = word_is(word, CLASS(ASKING) | CLASS(MINDING)) ||
                           (scene.asking && !word_is(word, CLASS(STOP)));
            word++;
            continue;
        }
        if (scene.last == LEAD_GROUNDS ||
            (is_question(scene.last) && !can_lead_to(scene.last, opening, word)))
            break;
        const Clause clause = lead_in_at(wanted, word);
        scene.last = lead_in_of(wanted, clause, &scene);
        if (scene.last == LEAD_UNKNOWN)
            break;
        follow_subject(wanted, clause, &scene);
        word = clause.end;
        opening = 0;
    }
    return "it is not a plain request";
}
