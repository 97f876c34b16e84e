#include "guard/gate/intent.h"

#include "guard/gate/message.h"
#include "guard/gate/no_changes.h"

// Of a name with spaces, such as "my old notes.txt".
enum { MOST_NAME_WORDS = 3 };

typedef struct {
    uint64_t hash; // of the rule's list
    Keywords keywords;
    size_t mentions; // in the last message; NOT_FOUND until they are counted
} KnownKeywords;

struct IntentReader {
    Lexicon *lexicon;
    const GateWorld *world;
    LIST(KnownKeywords) known;
    TypedText message;
};

// Borrows its words and keywords.
typedef struct {
    const GateInput *input;
    const GateWorld *world;
    Words words;
    Keywords keywords;
    size_t mentions;
    LIST(Value) values;
    bool is_typed; // there are values, and the message has them all
    bool has_content;
} Reader;

static bool is_path(const Rule *rule, const char *argument, Str value) {
    static const char *const hints[] = {"path", "file", "dir", "folder"};
    const Validator *validator = rule_validator(rule, argument);
    for (size_t i = 0; i < COUNT(hints); i++)
        if (strstr(argument, hints[i]) && !str_contains(value, STR("://")))
            return true;
    return validator && validator->safe_path;
}

// False if the value is not typed. An object has no text, so it never is.
static bool add_value(Reader *reader, const Json *item, size_t argument) {
    const Rule *rule = reader->input->rule;
    if (reader->values.count == REQUEST_VALUE_LIMIT)
        return false;
    Str text = item->type == JSON_STRING || item->type == JSON_NUMBER ? item->text : STR("");
    if (item->type == JSON_BOOLEAN)
        text = str(item->boolean ? "true" : "false");
    const Value value =
        value_make(text, is_path(rule, rule->args_in_message.items[argument], text), argument);
    LIST_PUSH(reader->values, value);
    return value_typed_in(&value, reader->words.items, reader->words.items + reader->words.count);
}

static void gather_values(Reader *reader, const Json *arguments, Strings *untyped) {
    const Strings *names = &reader->input->rule->args_in_message;
    for (size_t i = 0; i < names->count; i++) {
        const Json *given = json_get(arguments, names->items[i]);
        if (!given)
            continue;
        const bool is_list = given->type == JSON_ARRAY;
        bool typed = true;
        for (size_t item = 0; typed && item < (is_list ? given->count : 1); item++)
            typed = add_value(reader, is_list ? &given->items[item] : given, i);
        if (!typed)
            strings_add(untyped, str(names->items[i]));
    }
    reader->is_typed = reader->values.count && !untyped->count;
    for (size_t i = 0; i < arguments->count; i++)
        reader->has_content |= !strings_has(names, arguments->items[i].key);
}

// "Don't delete", "no borres" or "lösche a.txt nicht", as a sentence or clause of its own.
static bool is_prohibition(const Keywords *keywords, const Word *first, const Word *end) {
    const Word *start = words_skip(first, CLASS(POLITE) | CLASS(AND) | CLASS(SO) | ANY_NAME);
    if (start >= end || word_is(end, CLASS(QUESTION)) ||
        words_classes(start, end) & (CLASS(CONDITION) | CLASS(LATER) | CLASS(SAYING)))
        return false;
    if (keywords_start_at(keywords, start, FORM_REQUEST))
        return word_is(end - 1, CLASS(PROHIBITION));
    const Word *verb = words_skip(start, CLASS(PROHIBITION));
    if (verb > start)
        return keywords_start_at(keywords, verb, FORM_INFLECTED);
    // Before the request form, the "no" of "no borres" may be that of "no delete it".
    return word_is(start, CLASS(NEGATION)) && !start[1].continues &&
           keywords_start_at(keywords, start + 1, FORM_INFLECTED) &&
           !keywords_start_at(keywords, start + 1, FORM_REQUEST);
}

// "Don't delete a.txt, just b.txt" does not forbid deleting b.txt.
static bool is_about_another(const Reader *reader, const Word *first, const Word *end) {
    return reader->is_typed && words_classes(first, end) & ANY_NAME &&
           !value_typed_in(reader->values.items, first, end);
}

// A prohibition also starts anew after "and" or "but": "read it but don't delete it".
static const Word *end_of_clause(const Word *first) {
    const Word *end = words_find(first, ANY_MARK);
    for (const Word *word = first + 1; word < end; word++)
        if (word_is(word + 1, CLASS(PROHIBITION)) &&
            (word_is(word, CLASS(AND)) || str_is(word->folded, "but")))
            return word;
    return end;
}

static size_t count_prohibitions(const Reader *reader) {
    size_t count = 0;
    for (const Word *first = reader->words.items; !word_is(first, CLASS(END));) {
        const Word *end = end_of_clause(first);
        if (words_classes(first, end) & CLASS(RESTART))
            count = 0; // "Don't delete it. Actually, do."
        count +=
            is_prohibition(&reader->keywords, first, end) && !is_about_another(reader, first, end);
        first = words_skip(end, ANY_MARK);
    }
    return count;
}

// "Yes", "ok, do it" or "sure, that one".
static bool is_short_yes(const Words *words) {
    const Classes all = CLASS(AGREEMENT) | CLASS(POLITE) | CLASS(PRONOUN) | CLASS(FILLER) |
                        CLASS(NOUN) | CLASS(CLOSER) | CLASS(AND) | ANY_NAME | ANY_MARK;
    const Word *end = words->items + words->count;
    return words_skip(words->items, all) == end &&
           words_classes(words->items, end) & CLASS(AGREEMENT);
}

// Models end most replies with a question, so the message must have to do with this call.
static bool answers_question(const Reader *reader) {
    const Str earlier = reader->input->earlier_message;
    const Word *first = reader->words.items;
    if (earlier.length == 0 || earlier.length > INTENT_MESSAGE_LIMIT)
        return false;
    for (size_t i = 0; i < reader->values.count; i++)
        if (value_typed_in(&reader->values.items[i], first, first + reader->words.count))
            return true;
    return word_is(first, CLASS(AGREEMENT)) || keywords_count(&reader->keywords, earlier) > 0;
}

static void conclude(Reading *reading, Intent intent, const char *setting, const char *why) {
    reading->intent = intent;
    reading->setting = setting;
    reading->why = why;
}

static void note_keyword(Reading *reading, const Word *first, const Word *end) {
    const Str last = end[-1].text;
    reading->keyword =
        str_copy((Str){first->text.data, (size_t)(last.data - first->text.data) + last.length});
}

static void note_any_keyword(const Reader *reader, Reading *reading) {
    const Keywords *keywords = &reader->keywords;
    for (const Word *word = reader->words.items; !word_is(word, CLASS(END)); word++) {
        for (size_t i = 0; i < keywords->count && keywords_may_start_at(keywords, word); i++) {
            const Word *end =
                keyword_match(keywords->lexicon, &keywords->items[i].head, word, FORM_INFLECTED);
            if (end) {
                note_keyword(reading, word, end);
                return;
            }
        }
    }
}

static bool names_a_file(const Reader *reader, const Word *first, const Word *last) {
    char *name = str_copy(
        (Str){first->text.data, (size_t)(last->text.data - first->text.data) + last->text.length});
    const bool exists = reader->world->exists(reader->world->context, name);
    free(name);
    return exists;
}

static bool is_inside_a_name(const Reader *reader, const Word *word, const Word *end) {
    const Classes apart = ANY_MARK | CLASS(QUOTED);
    const Word *least = word - size_min((size_t)(word - reader->words.items), MOST_NAME_WORDS);
    // The first word is the verb, or an opener.
    for (const Word *first = word;
         first > least && first - 1 > reader->words.items && !word_is(first - 1, apart); first--)
        if (names_a_file(reader, first - 1, end - 1))
            return true;
    if (memchr(end[-1].text.data, '.', end[-1].text.length))
        return false; // an extension ends a name
    for (const Word *last = end; last < end + MOST_NAME_WORDS && !word_is(last, apart); last++)
        if (names_a_file(reader, word, last))
            return true;
    return false;
}

// "Delete my notes.txt" does not ask for notes.txt if there is a file called "my notes.txt".
static bool may_mean_another_file(const Reader *reader) {
    for (size_t i = 0; reader->world->exists && i < reader->values.count; i++) {
        const Value *value = &reader->values.items[i];
        for (const Word *word = reader->words.items;
             value->kind == VALUE_PATH && !word_is(word, CLASS(END)); word++) {
            const Word *end = word_is(word, CLASS(QUOTED)) ? NULL : value_typed_at(value, word);
            if (end && is_inside_a_name(reader, word, end))
                return true;
        }
    }
    return false;
}

// The message has a keyword that is not plainly negated.
static void read_request(const Reader *reader, Reading *reading) {
    const Wanted wanted = {&reader->keywords, reader->values.items, reader->values.count,
                           reader->has_content};
    Request request;
    if (reading->untyped.count) {
        conclude(reading, INTENT_UNCLEAR, "args_in_message", "you did not type its arguments");
    } else if (reader->has_content && reader->values.count == 0) {
        conclude(reading, INTENT_UNCLEAR, "args_in_message",
                 "none of its arguments is checked against your message");
    } else {
        const char *doubt = message_read(&wanted, &reader->words, &request);
        if (!doubt && may_mean_another_file(reader))
            doubt = "your words also name another file";
        conclude(reading, doubt ? INTENT_UNCLEAR : INTENT_ASKED, "confirm_keywords",
                 doubt ? doubt : "you asked for it");
        if (!doubt)
            note_keyword(reading, request.verb, request.verb_end);
    }
    if (!reading->keyword)
        note_any_keyword(reader, reading);
}

static void read_message(const Reader *reader, Reading *reading) {
    const Rule *rule = reader->input->rule;
    const size_t mentions = reader->mentions;
    if (rule->keywords.count == 0)
        conclude(reading, INTENT_UNCLEAR, "confirm_keywords", "its rule has no keywords");
    else if (mentions && reader->words.count > INTENT_WORD_LIMIT)
        conclude(reading, INTENT_UNCLEAR, "confirm_keywords",
                 "your message is too long for a plain request");
    else if (mentions && rule->reject_negated && count_prohibitions(reader) >= mentions)
        conclude(reading, INTENT_UNASKED, "reject_negated", "you said not to");
    else if (mentions)
        read_request(reader, reading);
    else if (is_short_yes(&reader->words) || answers_question(reader))
        conclude(reading, INTENT_UNCLEAR, "confirm_keywords", "your message is only an answer");
    else
        conclude(reading, INTENT_UNASKED, "confirm_keywords", "your message does not ask for it");
}

IntentReader *intent_reader_new(const cJSON *additions, const GateWorld *world, Error *error) {
    Lexicon *lexicon = lexicon_new(additions, error);
    if (!lexicon)
        return NULL;
    IntentReader *reader = xcalloc(1, sizeof *reader);
    *reader = (IntentReader){.lexicon = lexicon, .world = world};
    return reader;
}

void intent_reader_free(IntentReader *reader) {
    if (!reader)
        return;
    for (size_t i = 0; i < reader->known.count; i++)
        keywords_free(&reader->known.items[i].keywords);
    free(reader->known.items);
    typed_text_free(&reader->message);
    lexicon_free(reader->lexicon);
    free(reader);
}

static void take_message(IntentReader *shared, Str message) {
    if (!typed_text_set(&shared->message, message))
        return;
    if (shared->message.words.count <= INTENT_WORD_LIMIT)
        lexicon_classify(shared->lexicon, &shared->message.words);
    for (size_t i = 0; i < shared->known.count; i++)
        shared->known.items[i].mentions = NOT_FOUND;
}

// They are known by their text, since a rule may last only for one call.
static KnownKeywords *find_keywords(IntentReader *shared, const Strings *texts) {
    uint64_t hash = 0;
    for (size_t i = 0; i < texts->count; i++)
        hash = hash * 31 + str_hash(str(texts->items[i]));
    for (size_t i = 0; i < shared->known.count; i++)
        if (shared->known.items[i].hash == hash)
            return &shared->known.items[i];
    LIST_PUSH(shared->known,
              (KnownKeywords){hash, keywords_make(shared->lexicon, texts), NOT_FOUND});
    return &shared->known.items[shared->known.count - 1];
}

Reading intent_read(IntentReader *shared, const GateInput *input, const Json *arguments) {
    Reading reading = {0};
    if (input->message.length > INTENT_MESSAGE_LIMIT) {
        conclude(&reading, INTENT_UNCLEAR, "risk", "your message is too long to read as a request");
        return reading;
    }
    take_message(shared, input->message);
    KnownKeywords *known = find_keywords(shared, &input->rule->keywords);
    if (known->mentions == NOT_FOUND)
        known->mentions = keywords_count(&known->keywords, input->message);
    Reader reader = {.input = input,
                     .world = shared->world,
                     .words = shared->message.words,
                     .keywords = known->keywords,
                     .mentions = known->mentions};
    if (reader.words.count <= INTENT_WORD_LIMIT)
        gather_values(&reader, arguments, &reading.untyped);
    read_message(&reader, &reading);
    if (input->scope != SCOPE_REAL && input->rule->reject_negated &&
        reader.words.count <= INTENT_WORD_LIMIT)
        reading.forbids_changes = no_changes_in(&reader.keywords, &reader.words,
                                                reader.values.count ? reader.values.items : NULL);

    if (reading.intent == INTENT_ASKED && input->repeated)
        conclude(&reading, INTENT_UNCLEAR, "risk", "it was called already in this turn");
    if (reading.intent == INTENT_ASKED && input->call->form == CALL_TEXT)
        conclude(&reading, INTENT_UNCLEAR, "risk", "the model wrote the call as text");
    if (reading.intent == INTENT_UNASKED && input->reviewed)
        conclude(&reading, INTENT_UNCLEAR, "risk", "it was blocked, and you asked to review it");

    for (size_t i = 0; i < reader.values.count; i++)
        value_free(&reader.values.items[i]);
    free(reader.values.items);
    return reading;
}

void reading_free(Reading *reading) {
    free(reading->keyword);
    strings_free(&reading->untyped);
}
