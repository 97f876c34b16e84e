#include "guard/message.h"

#define OPENING                                                                                    \
    (CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING) | CLASS(MINDING) | CLASS(FRONTING) |            \
     CLASS(AND) | CLASS(SO) | CLASS(AGREEMENT) | CLASS(RESTART) | ANY_MARK)
#define JOINING (CLASS(POLITE) | CLASS(ASKING) | CLASS(AND) | CLASS(SO) | ANY_MARK)
#define NOT_NOW (CLASS(CONDITION) | CLASS(LATER) | CLASS(RESTART))

typedef enum {
    CLAUSE_NONE,
    CLAUSE_UNKNOWN,
    CLAUSE_STEP,
    CLAUSE_CONTRAST,
    CLAUSE_REMARK,
    CLAUSE_GROUNDS,  // counts only if "so" and the request follow
    CLAUSE_QUESTION, // counts only if it is dropped with a "never mind"
} ClauseKind;

typedef struct {
    const Word *first, *end;
    Classes classes;
} Clause;

// What the clauses before the request have set up.
typedef struct {
    ClauseKind last;
    bool asking;      // this sentence began with "could you" or the like
    bool has_subject; // "it" would be the value
    bool names_other; // so "it" could be something else
} Scene;

static Clause clause_until(const Word *first, Classes ends) {
    const Word *end = words_find(first + 1, ANY_MARK | ends);
    return (Clause){first, end, words_classes(first, end)};
}

static bool has(Clause clause, Classes any) {
    return (clause.classes & any) != 0;
}

static bool has_value(const Wanted *wanted, Clause clause) {
    for (size_t i = 0; i < wanted->value_count; i++)
        if (value_typed_in(&wanted->values[i], clause.first, clause.end))
            return true;
    return false;
}

static bool starts_step(const Wanted *wanted, const Word *word) {
    return word_is(word, CLASS(STEP)) || keywords_start_at(wanted->keywords, word, FORM_REQUEST);
}

// It must be about something else: "but keep b.txt", not "but keep it".
static bool is_contrast(const Wanted *wanted, Clause clause) {
    return word_is(clause.first, CLASS(CONTRAST)) && has(clause, ANY_NAME | CLASS(OTHER)) &&
           !has(clause, ANY_HEDGE & ~CLASS(NEGATION)) && !has_value(wanted, clause) &&
           !(words_classes(clause.first, words_find(clause.first, ANY_NAME | CLASS(OTHER))) &
             CLASS(AND));
}

// In "ask Ann to zip it and delete a.txt", the last verb is Ann's.
static bool hands_on(Clause clause) {
    for (const Word *word = clause.first; word < clause.end; word++)
        if (word_is(word, CLASS(RECIPIENT)) && !word_is(word, CLASS(FILLER)) &&
            !word_is(word + 1, ANY_NAME | CLASS(FILLER)))
            return true;
    return false;
}

static Clause lead_in_at(const Wanted *wanted, const Word *word) {
    const bool is_order = starts_step(wanted, word) || word_is(word, CLASS(CONTRAST));
    Clause clause = clause_until(word, CLASS(SO) | (is_order ? CLASS(AND) : 0));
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

static ClauseKind lead_in_kind(const Wanted *wanted, Clause clause, const Scene *scene) {
    // What follows a colon or an empty line may be pasted.
    const Classes marks = words_classes(clause.end, words_skip(clause.end, ANY_MARK));
    if (marks & CLASS(COLON) || (marks & CLASS(PARAGRAPH) && !word_is(clause.end - 1, ANY_NAME)))
        return CLAUSE_UNKNOWN;
    if (marks & CLASS(QUESTION) && !scene->asking)
        return CLAUSE_QUESTION;
    if (is_contrast(wanted, clause))
        return has(clause, CLASS(NEGATION)) ? CLAUSE_REMARK : CLAUSE_CONTRAST;

    const bool is_plain = !has(clause, ANY_HEDGE) &&
                          (!has(clause, CLASS(POINTER)) || has(clause, ANY_NAME | CLASS(REASON)));
    if (is_plain && starts_step(wanted, clause.first) && !hands_on(clause))
        return CLAUSE_STEP;
    if (words_skip(clause.first, ANY_NAME) == clause.end)
        return scene->last == CLAUSE_STEP ? CLAUSE_STEP : CLAUSE_REMARK;
    if (is_plain &&
        (has(clause, CLASS(REASON)) || (has(clause, CLASS(REMARK)) && has(clause, ANY_NAME))))
        return CLAUSE_REMARK;
    const bool leads_to_so = word_is(words_skip(clause.end, ANY_MARK), CLASS(SO));
    return leads_to_so && !has(clause, NOT_NOW | CLASS(DOUBT) | CLASS(INTERROGATIVE))
               ? CLAUSE_GROUNDS
               : CLAUSE_UNKNOWN;
}

// After "a.txt is stale", "it" is a.txt. After "a.txt has a blank line", it may be the line.
static void follow_subject(const Wanted *wanted, Clause clause, Scene *scene) {
    bool named = false;
    bool rivalled = false;
    for (const Word *word = clause.first; word < clause.end;) {
        const Word *end = wanted->value_count == 1 ? value_typed_at(wanted->values, word) : NULL;
        if (!end) {
            scene->names_other |= word_is(word, ANY_NAME);
            rivalled |= word_is(word, CLASS(PART) | (named ? CLASS(FILLER) : 0)) &&
                        (!word_is(word, CLASS(PRONOUN)) || !word_is(word + 1, CLASS(REASON)));
        }
        named |= end != NULL;
        word = end ? end : word + 1;
    }
    const bool carried =
        scene->has_subject && has(clause, CLASS(REASON)) && has(clause, CLASS(PRONOUN));
    scene->has_subject = (named || carried) && !rivalled && !scene->names_other;
}

// "And" goes on from another order. In "it zips, and delete a.txt", it goes on from a story.
static bool can_lead_to(ClauseKind last, Classes opening) {
    if (last == CLAUSE_QUESTION)
        return (opening & CLASS(RESTART)) != 0;
    return !(opening & CLASS(AND)) || (last != CLAUSE_REMARK && last != CLAUSE_GROUNDS);
}

static bool is_for_address(const Wanted *wanted) {
    return wanted->value_count && wanted->values[0].kind == VALUE_ADDRESS;
}

// The end of what is to be written or sent, if that starts at `word`. Otherwise NULL.
static const Word *read_content(const Wanted *wanted, const Word *word, bool ends_request) {
    if (!wanted->has_content)
        return NULL;
    if (word_is(word, CLASS(SAYING) | CLASS(COLON))) {
        const Word *end = words_find(word + 1, word_is(word, CLASS(COLON)) ? CLASS(END) : ANY_MARK);
        return words_classes(word, end) & (CLASS(CONDITION) | CLASS(RESTART)) ? NULL : end;
    }
    const bool is_thing = is_for_address(wanted) && word_is(word, CLASS(FILLER) | ANY_NAME);
    if (!ends_request || !(is_thing || word_is(word, CLASS(TOPIC))))
        return NULL;
    const Clause clause = clause_until(word, CLASS(SAYING) | CLASS(AND));
    Classes barred = (ANY_HEDGE & ~CLASS(SPEECH)) | (is_thing ? CLASS(REMARK) : 0);
    // In "send ann@example.com to Bob", Ann gets nothing.
    for (const Word *at = word; is_for_address(wanted) && at < clause.end; at++)
        if (word_is(at, CLASS(RECIPIENT)) && !word_is(at, CLASS(FILLER)))
            barred |= CLASS(RECIPIENT);
    return has(clause, barred) ? NULL : clause.end;
}

static ClauseKind sequel_kind(const Wanted *wanted, Clause clause, Classes joint, ClauseKind last) {
    if (is_contrast(wanted, clause))
        return CLAUSE_CONTRAST;
    const bool is_apart = (joint & (ANY_MARK | CLASS(AND) | CLASS(SO))) != 0;
    if (is_apart && starts_step(wanted, clause.first)) {
        // "and tell me what it says" is about the result. With no "and" it may be about the words.
        const Classes harmless = joint & CLASS(AND) ? CLASS(SPEECH) | CLASS(INTERROGATIVE) : 0;
        return has(clause, ANY_HEDGE & ~harmless) ? CLAUSE_UNKNOWN : CLAUSE_STEP;
    }
    const Classes grounds = CLASS(REASON) | (last == CLAUSE_CONTRAST ? CLASS(REMARK) : 0);
    const bool explains = word_is(clause.first, CLASS(CAUSE)) || (is_apart && has(clause, grounds));
    return explains && !has(clause, ANY_HEDGE | CLASS(CONTRAST)) ? CLAUSE_REMARK : CLAUSE_UNKNOWN;
}

static const char *read_sequels(const Wanted *wanted, const Word *word, bool asking) {
    ClauseKind last = CLAUSE_NONE;
    Classes joint = 0;
    while (!word_is(word, CLASS(END))) {
        const Word *content_end = read_content(wanted, word, last == CLAUSE_NONE && !joint);
        const bool closes = word_is(word, CLASS(CLOSER)) && !(joint & (ANY_MARK | CLASS(AND)));
        if (content_end) {
            word = content_end;
            joint = 0;
        } else if (closes || word_is(word, JOINING)) {
            if (word_is(word, CLASS(QUESTION)) && !asking)
                return "it is a question";
            asking = word_is(word, CLASS(ASKING)) || (asking && !word_is(word, CLASS(STOP)));
            joint |= word->classes & (ANY_MARK | CLASS(AND) | CLASS(SO));
            word++;
        } else {
            const Clause clause = clause_until(word, CLASS(SAYING));
            last = sequel_kind(wanted, clause, joint, last);
            if (last == CLAUSE_UNKNOWN)
                return "what follows the request may change it";
            word = clause.end;
            joint = 0;
        }
    }
    return NULL;
}

const char *message_read(const Wanted *wanted, const Words *words, Request *request) {
    Scene scene = {0};
    Classes opening = 0;
    for (const Word *word = words->items; !word_is(word, CLASS(END));) {
        if (!word->continues && request_read(wanted, word, opening, scene.has_subject, request)) {
            if (!can_lead_to(scene.last, opening))
                return "what comes before the request may change it";
            // A keyword such as "what's in" is a question by itself.
            const Classes verb = words_classes(request->verb, request->verb_end);
            return read_sequels(wanted, request->end, scene.asking || verb & CLASS(INTERROGATIVE));
        }
        if (word_is(word, OPENING)) {
            opening |= word->classes;
            scene.asking = word_is(word, CLASS(ASKING) | CLASS(MINDING)) ||
                           (scene.asking && !word_is(word, CLASS(STOP)));
            word++;
            continue;
        }
        if (scene.last == CLAUSE_GROUNDS || !can_lead_to(scene.last, opening & ~CLASS(AND)))
            break;
        const Clause clause = lead_in_at(wanted, word);
        scene.last = lead_in_kind(wanted, clause, &scene);
        if (scene.last == CLAUSE_UNKNOWN)
            break;
        follow_subject(wanted, clause, &scene);
        word = clause.end;
        opening = 0;
    }
    return "it is not a plain request";
}
