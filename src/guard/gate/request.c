#include "guard/gate/request.h"

#include "base/bytes.h"

enum { MOST_FILLERS = 8, MOST_GAP_WORDS = 16, MOST_THING_WORDS = 10, MOST_OBJECTS = 256 };

#define CLOSING (CLASS(CLOSER) | CLASS(POLITE))
#define ADDRESSING (CLASS(POLITE) | CLASS(OPENER) | CLASS(ASKING) | CLASS(MINDING) | CLASS(AND))

typedef struct {
    const Wanted *wanted;
    bool has_subject;
    bool is_addressed; // it has an opener such as "please", so it is no heading
    WordForm form;     // the least that the verb must have
} Parser;

// The objects read so far.
typedef struct {
    uint64_t found;  // a bit for each value
    size_t argument; // of the last value found
    size_t count;
} Objects;

// "old notes.md" and "My Notes.docx" may be names with a space in them. "the old notes.md" is not.
static bool may_start_name(const Word *first, const Word *name) {
    if (name == first || word_is(name, CLASS(QUOTED)))
        return false;
    const Word *before = name - 1;
    const Word *start = before;
    while (start > first && word_is(start - 1, CLASS(QUALITY)))
        start--;
    const bool has_article = start > first && word_is(start - 1, CLASS(FILLER));
    if (word_is_capitalised(before) && word_is_capitalised(name))
        return !(has_article && word_is(before, CLASS(NOUN))); // as in German
    return word_is(before, CLASS(QUALITY)) && !has_article;
}

// "It", "thanks" or the "old" of "old files" is not taken for a value that is spelled like them.
static bool is_grammar(const Word *word, const Word *end, const Objects *objects) {
    const Classes own = CLASS(FILLER) | CLASS(PRONOUN) | CLASS(POLITE) | CLASS(OTHER) | ANY_HEDGE;
    if (words_classes(word, end) & ANY_NAME)
        return false;
    return word_is(word, own | CLASS(CLOSER)) || (objects->count && word->classes) ||
           (word_is(word, CLASS(QUALITY)) && word_is(end, CLASS(NOUN)));
}

// Values stand in the order of their arguments, or "copy a to b" would ask to copy b to a.
static const Word *read_value(const Parser *parser, const Word *word, Objects *objects) {
    const Word *end = NULL;
    for (size_t i = 0; i < parser->wanted->value_count; i++) {
        const Value *value = &parser->wanted->values[i];
        const Word *after =
            value->argument >= objects->argument ? value_typed_at(value, word) : NULL;
        if (after && !is_grammar(word, after, objects) && (!end || after == end)) {
            if (end && value->argument != objects->argument)
                continue;
            end = after;
            objects->found |= (uint64_t)1 << i;
            objects->argument = value->argument;
        }
    }
    return end;
}

// "These files: a.txt", "the file (a.txt)", "удали, пожалуйста, a.txt". "Email: ann@example.com" is
// no order but a line of a form.
static bool sets_off_list(const Parser *parser, const Word *first, const Word *word) {
    if (word_is(word, CLASS(COLON)))
        return word_is(first, CLASS(FILLER)) || parser->wanted->values[0].kind == VALUE_PATH;
    if (word_is(word, CLASS(LINE)))
        return word > first && word_is(word - 1, CLASS(COLON));
    if (word_is(word, CLASS(PAUSE)))
        return str_is(word->text, "<") || str_is(word->text, "[") ||
               word_is(word + 1, CLASS(POLITE)) ||
               (word > first && word_is(word - 1, CLASS(NOUN) | CLASS(POLITE)));
    return word_is(word, CLASS(POLITE));
}

static const Word *read_object(const Parser *parser, const Word *first, Objects *objects) {
    for (const Word *word = first; word < first + MOST_FILLERS; word++) {
        const Word *end = read_value(parser, word, objects);
        if (!end && word_is(word, ANY_NAME) && !word->joined)
            end = word + 1;
        if (end)
            return may_start_name(first, word)
                       ? NULL
                       : words_skip(end + str_is(end->text, ">"), CLASS(NOUN));
        if (!word_is(word, DESCRIBING) && (objects->count || !sets_off_list(parser, first, word)))
            break;
    }
    return NULL;
}

// "a.o b.o" are two names, but "v1.2 notes.txt" may be one.
static bool has_extension(const Word *word) {
    size_t dot = word->folded.length;
    while (dot && byte_is_lower(word->folded.data[dot - 1]))
        dot--;
    return dot > 1 && word->folded.data[dot - 1] == '.' && !str_contains(word->folded, STR("@"));
}

// What may stand after an item of a list. In "delete a.txt, b.txt stays", b.txt is no item.
static bool ends_item(const Parser *parser, const Word *word) {
    return word_is(word, ANY_MARK | CLOSING | CLASS(AND) | CLASS(CONTRAST) | CLASS(CAUSE) |
                             CLASS(SAYING) | CLASS(TOPIC) | CLASS(RECIPIENT)) ||
           has_extension(word) ||
           (parser->wanted->values[0].kind == VALUE_ADDRESS && word_is(word, CLASS(FILLER))) ||
           keywords_start_at(parser->wanted->keywords, word, FORM_REQUEST);
}

static const Word *read_next_object(const Parser *parser, const Word *word, Objects *objects) {
    const bool is_link = word_is(word, CLASS(RECIPIENT));
    const Word *start =
        words_skip(word, is_link ? CLASS(RECIPIENT) : CLASS(PAUSE) | CLASS(AND) | CLASS(LINE));
    const bool is_in_row = start == word && has_extension(word - 1) && has_extension(word);
    // In "a.txt (b.txt)" and in a new paragraph, the second name may be anything.
    if ((start == word && !is_in_row) || str_is(start[-1].text, "(") ||
        word_is(start - 1, CLASS(PARAGRAPH)))
        return NULL;
    Objects more = *objects;
    const Word *end = read_object(parser, start, &more);
    if (!end || !ends_item(parser, end) || is_link != (more.argument > objects->argument))
        return NULL;
    *objects = more;
    return end;
}

static const Word *read_list(const Parser *parser, const Word *word) {
    Objects objects = {0};
    const Word *end = read_object(parser, word, &objects);
    for (const Word *next = end; next && ++objects.count < MOST_OBJECTS;) {
        end = next;
        next = read_next_object(parser, end, &objects);
    }
    return objects.found == UINT64_MAX >> (64 - parser->wanted->value_count) ? end : NULL;
}

// "it", "that file", or nothing at all, as in "a.txt is stale, please delete".
static const Word *read_pronoun(const Parser *parser, const Word *word) {
    if (!parser->has_subject)
        return NULL;
    if (word_is(word, CLASS(FILLER)) && word_is(word + 1, CLASS(NOUN)))
        return words_skip(word + 1, CLASS(NOUN));
    if (word_is(word, CLASS(PRONOUN)))
        return words_skip(word, CLASS(PRONOUN));
    return word_is(word, ANY_MARK | CLOSING | CLASS(AND)) ? word : NULL;
}

static const Word *read_objects(const Parser *parser, const Word *word) {
    const Word *end = read_list(parser, word);
    return end ? end : read_pronoun(parser, word);
}

// What is sent or fetched: "the report", "it", "flowers". It says nothing of who did what, as
// "send failed" does.
static bool is_thing(const Word *first, const Word *end) {
    const Classes barred =
        ANY_MARK | CLASS(REMARK) | CLASS(CONTRAST) | CLASS(SAYING) | (ANY_HEDGE & ~CLASS(SPEECH));
    for (const Word *word = first; word < end; word++)
        if (word_is(word, barred) || str_contains(word->folded, STR("@")))
            return false;
    return (end <= first + 2 && !(words_classes(first, end) & CLASS(REASON))) ||
           word_is(first, DESCRIBING | CLASS(PRONOUN) | ANY_NAME | CLASS(POLITE)) ||
           (first[1].joined && str_is(first[1].folded, "s")); // "Ann's notes"
}

// Where the objects start, if `word` links a thing to them. Otherwise NULL.
static const Word *after_link(const Word *word, ValueKind kind) {
    if ((kind == VALUE_URL || word_is_capitalised(word - 1)) &&
        (str_is(word->text, "(") || str_is(word->text, "<")))
        return word + 1; // "to Ann (ann@example.com)"
    const Classes link = kind == VALUE_URL ? CLASS(SOURCE) : CLASS(RECIPIENT);
    return word_is(word, link) ? word_after_phrase(word) : NULL;
}

// "Open issues at URL" and "Download page on URL" name a place. An order says "the issues".
static bool may_be_heading(const Parser *parser, const Word *first, const Word *link) {
    return parser->wanted->values[0].kind == VALUE_URL && !parser->is_addressed && link > first &&
           word_is(link, CLASS(RECIPIENT)) &&
           !word_is(first, CLASS(FILLER) | CLASS(PRONOUN) | CLASS(POLITE));
}

// Only an address or a URL may come after a thing: "remove the link to a.txt" is not about a.txt.
static const Word *read_linked(const Parser *parser, const Word *first) {
    const ValueKind kind = parser->wanted->values[0].kind;
    if (kind == VALUE_PATH)
        return NULL;
    const size_t most = kind == VALUE_TEXT ? 0 : MOST_THING_WORDS;
    for (const Word *word = first; word <= first + most; word++) {
        const Word *objects = after_link(word, kind);
        const Word *end = objects && is_thing(first, word) && !may_be_heading(parser, first, word)
                              ? read_list(parser, objects)
                              : NULL;
        if (end || word_is(word, ANY_MARK))
            return end;
    }
    return NULL;
}

static const Word *read_complement(const Parser *parser, const Word *word) {
    if (parser->wanted->value_count) {
        const Word *end = read_list(parser, word);
        if (!end)
            end = read_linked(parser, word);
        return end ? end : read_pronoun(parser, word);
    }
    const Word *end = word;
    while (end < word + MOST_THING_WORDS && !word_is(end, ANY_MARK | CLASS(AND)))
        end++;
    return word_is(word, CLASS(FILLER)) && is_thing(word, end) ? end : word;
}

static const Word *read_after_gap(const Parser *parser, const Words *tail, const Word *first) {
    const Lexicon *lexicon = parser->wanted->keywords->lexicon;
    const Classes barred = ANY_MARK | CLASS(CONTRAST) | (ANY_HEDGE & ~CLASS(SPEECH));
    for (const Word *word = first; word <= first + MOST_GAP_WORDS; word++) {
        const Word *rest = keyword_match(lexicon, tail, word, FORM_REQUEST);
        const Word *end = rest ? read_complement(parser, rest) : NULL;
        if (end || word_is(word, barred))
            return end;
    }
    return NULL;
}

// Of several keywords that fit, such as "check" and "check out", the one that reads furthest wins.
static void keep_longer(Request *request, Request other) {
    if (other.end && (!request->end || other.end > request->end))
        *request = other;
}

static void read_verb_first(const Parser *parser, const Word *word, Request *request) {
    const Keywords *keywords = parser->wanted->keywords;
    if (!keywords_may_start_at(keywords, word))
        return;
    for (size_t i = 0; i < keywords->count; i++) {
        const Keyword *keyword = &keywords->items[i];
        const Word *rest = keyword_match(keywords->lexicon, &keyword->head, word, parser->form);
        if (rest && !keyword->is_hint)
            keep_longer(request,
                        (Request){word, rest,
                                  keyword->tail.count ? read_after_gap(parser, &keyword->tail, rest)
                                                      : read_complement(parser, rest)});
    }
}

static void read_verb_last(const Parser *parser, const Word *word, Classes opening,
                           Request *request) {
    const Word *objects_end = parser->wanted->value_count ? read_objects(parser, word) : NULL;
    if (!objects_end || objects_end == word)
        return;
    const Word *verb = words_skip(objects_end, CLOSING | CLASS(ASKING) | CLASS(OPENER));
    if (!((opening | words_classes(objects_end, verb + 1)) & (CLASS(FRONTING) | CLASS(ASKING))))
        return;
    const Keywords *keywords = parser->wanted->keywords;
    for (size_t i = 0; i < keywords->count; i++) {
        const Keyword *keyword = &keywords->items[i];
        const Word *rest = keyword_match(keywords->lexicon, &keyword->head, verb, parser->form);
        if (rest && !keyword->tail.count && !keyword->is_hint)
            keep_longer(request, (Request){verb, rest, words_skip(rest, CLASS(COMPLETION))});
    }
}

bool request_read(const Wanted *wanted, const Word *word, Classes opening, bool has_subject,
                  Request *request) {
    const Parser parser = {wanted, has_subject, (opening & ADDRESSING) != 0,
                           opening & CLASS(MINDING) ? FORM_INFLECTED : FORM_REQUEST};
    *request = (Request){0};
    read_verb_first(&parser, word, request);
    if (!request->end)
        read_verb_last(&parser, word, opening, request);
    return request->end != NULL;
}
