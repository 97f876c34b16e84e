#include "guard/message.h"

#include "guard/clause.h"
#include "guard/sequel.h"

// A quotation or a block of code counts as one.
enum { MESSAGE_WORD_LIMIT = 2000 };

#define OPENING                                                                                    \
    (CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING) | CLASS(MINDING) | CLASS(FRONTING) |            \
     CLASS(AND) | CLASS(SO) | CLASS(AGREEMENT) | CLASS(RESTART) | ANY_MARK)

typedef enum {
    LEAD_NONE,
    LEAD_UNKNOWN,
    LEAD_ORDER, // a step or a contrast
    LEAD_REMARK,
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

static bool is_remark(const Wanted *wanted, Clause clause, Classes joint) {
    // A quotation that ends the sentence shows where somebody else's words stop.
    if (word_is(clause.end - 1, CLASS(QUOTED)) && joint & CLASS(STOP))
        return !clause_has(clause, ANY_HEDGE & ~CLASS(SPEECH));
    const Clause start = {clause.first, clause.first + 1, clause.first->classes};
    const bool has_subject = clause_has(start, CLASS(SUBJECT) | CLASS(NAME));
    if (clause_has(clause, ANY_HEDGE & ~CLASS(NEGATION)) ||
        !(has_subject || clause_has_value(wanted, start) ||
          clause_has(start, CLASS(FILLER) | CLASS(NOUN) | CLASS(REASON) | CLASS(POINTER))))
        return false;
    if (clause_gives_reason(clause) ||
        (clause_has_value(wanted, clause) && !clause_has(clause, CLASS(NEGATION))))
        return true;
    // With a bare comma the verb may be one of a row: "I zip the logs, delete a.txt and leave".
    return has_subject && clause.end > start.end && !clause_has(clause, CLASS(POINTER)) &&
           joint & (CLASS(STOP) | CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING));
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
    // What follows a colon or an empty line may be pasted.
    if (marks & CLASS(COLON) || (marks & CLASS(PARAGRAPH) && !word_is(clause.end - 1, ANY_NAME)))
        return LEAD_UNKNOWN;
    if (marks & CLASS(QUESTION) && !scene->asking)
        return clause_has(clause, (ANY_HEDGE & ~CLASS(INTERROGATIVE)) | CLASS(POINTER))
                   ? LEAD_QUESTION
                   : LEAD_WONDER;
    if (clause_is_contrast(wanted, clause))
        return clause_has(clause, CLASS(NEGATION)) ? LEAD_REMARK : LEAD_ORDER;
    // The rest of "merge a.txt and b.txt into c.txt".
    const bool lists_more = scene->last == LEAD_ORDER && word_is(clause.first, ANY_NAME) &&
                            !clause_has(clause, ANY_HEDGE | CLASS(REMARK));
    if (lists_more || is_step(wanted, clause, joint))
        return LEAD_ORDER;
    if (is_remark(wanted, clause, joint))
        return LEAD_REMARK;
    return is_grounds(clause, joint) ? LEAD_GROUNDS : LEAD_UNKNOWN;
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

// "And" goes on from another order. In "it zips, and delete a.txt", it goes on from a story.
static bool can_lead_to(LeadIn last, Classes opening, const Word *verb) {
    if (last == LEAD_QUESTION || last == LEAD_WONDER)
        return opening & CLASS(RESTART) || (last == LEAD_WONDER && word_is(verb, CLASS(LOOKING)));
    return !(opening & CLASS(AND)) || (last != LEAD_REMARK && last != LEAD_GROUNDS);
}

const char *message_read(const Wanted *wanted, const Words *words, Request *request) {
    if (words->count > MESSAGE_WORD_LIMIT)
        return "your message is too long for a plain request";
    Scene scene = {0};
    Classes opening = 0; // what has come since the last clause
    for (const Word *word = words->items; !word_is(word, CLASS(END));) {
        if (!word->continues && request_read(wanted, word, opening, scene.has_subject, request))
            return can_lead_to(scene.last, opening, request->verb)
                       ? sequels_read(wanted, request, scene.asking)
                       : "what comes before the request may change it";
        if (word_is(word, OPENING)) {
            opening |= word->classes;
            scene.asking = word_is(word, CLASS(ASKING) | CLASS(MINDING)) ||
                           (scene.asking && !word_is(word, CLASS(STOP)));
            word++;
            continue;
        }
        if (scene.last == LEAD_GROUNDS || !can_lead_to(scene.last, opening & ~CLASS(AND), word))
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
