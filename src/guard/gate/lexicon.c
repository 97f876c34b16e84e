#include "guard/gate/lexicon.h"

#include <utf8proc.h>

#include "base/asset.h"
#include "base/pattern.h"
#include "base/text.h"
#include "settings/yaml.h"

enum { LONGEST_PREFIX = 12 };

static const char *const list_names[] = {
    [CLASS_QUESTION] = "question_marks",
    [CLASS_POLITE] = "polite",
    [CLASS_OPENER] = "openers",
    [CLASS_ASKING] = "asking",
    [CLASS_MINDING] = "minding",
    [CLASS_FRONTING] = "fronting",
    [CLASS_COMPLETION] = "completions",
    [CLASS_FILLER] = "fillers",
    [CLASS_QUALITY] = "qualities",
    [CLASS_NOUN] = "nouns",
    [CLASS_PRONOUN] = "pronouns",
    [CLASS_RECIPIENT] = "recipients",
    [CLASS_SOURCE] = "sources",
    [CLASS_CLOSER] = "closers",
    [CLASS_LOOKING] = "looking",
    [CLASS_AND] = "and",
    [CLASS_SO] = "so",
    [CLASS_STEP] = "steps",
    [CLASS_REPORT] = "reports",
    [CLASS_CONTRAST] = "contrasts",
    [CLASS_OTHER] = "others",
    [CLASS_CAUSE] = "causes",
    [CLASS_REASON] = "reasons",
    [CLASS_REMARK] = "remarks",
    [CLASS_SUBJECT] = "subjects",
    [CLASS_SAYING] = "sayings",
    [CLASS_TOPIC] = "topics",
    [CLASS_AGREEMENT] = "agreements",
    [CLASS_RESTART] = "restarts",
    [CLASS_PROHIBITION] = "prohibitions",
    [CLASS_NEGATION] = "negations",
    [CLASS_CONDITION] = "conditions",
    [CLASS_LATER] = "later",
    [CLASS_DOUBT] = "doubts",
    [CLASS_SPEECH] = "speech",
    [CLASS_INTERROGATIVE] = "interrogatives",
    [CLASS_POINTER] = "pointers",
    [CLASS_PART] = "parts",
};

// The start of a listed phrase is an entry too, with no classes, so a search knows when to stop.
typedef struct {
    char *text;
    Classes classes;
    bool is_ending, is_prefix, makes_exception;
    uint64_t request_groups; // the groups of `request_endings` that it is in, one a bit
} Entry;

struct Lexicon {
    Entry *entries; // open addressing; `size` is a power of two
    size_t size, used;
    unsigned request_groups;
    LIST(Pattern *) no_changes;
};

static Entry *slot(const Lexicon *lexicon, Str text) {
    size_t i = str_hash(text) & (lexicon->size - 1);
    while (lexicon->entries[i].text && !str_is(text, lexicon->entries[i].text))
        i = (i + 1) & (lexicon->size - 1);
    return &lexicon->entries[i];
}

static void grow(Lexicon *lexicon) {
    const Lexicon old = *lexicon;
    lexicon->size = size_max(2 * old.size, 8 * KIB);
    lexicon->entries = xcalloc(lexicon->size, sizeof(Entry));
    for (size_t i = 0; i < old.size; i++)
        if (old.entries[i].text)
            *slot(lexicon, str(old.entries[i].text)) = old.entries[i];
    free(old.entries);
}

static Entry *enter(Lexicon *lexicon, Str text) {
    if (2 * lexicon->used >= lexicon->size)
        grow(lexicon);
    Entry *entry = slot(lexicon, text);
    if (!entry->text) {
        entry->text = str_copy(text);
        lexicon->used++;
    }
    return entry;
}

static void add_phrase(Lexicon *lexicon, Str phrase, Classes classes) {
    Words words = words_split(phrase);
    for (size_t i = 0; i < words.count; i++) {
        Entry *entry = enter(lexicon, words_phrase(words.items, &words.items[i]));
        if (i + 1 == words.count)
            entry->classes |= classes;
    }
    words_free(&words);
}

// A group such as "-e -er -ez". A bare "-" is no ending at all.
static bool add_request_endings(Lexicon *lexicon, Str group, Error *error) {
    if (lexicon->request_groups == 64)
        return FAIL(error, "there are more than 64 groups of request_endings");
    for (Str ending; str_split(&group, ' ', &ending);) {
        if (!str_starts(ending, STR("-")))
            return FAIL(error, "each of request_endings starts with a dash, as in \"-e -er -ez\"");
        Entry *entry = enter(lexicon, str_from(ending, 1));
        entry->is_ending = true;
        entry->request_groups |= (uint64_t)1 << lexicon->request_groups;
    }
    lexicon->request_groups++;
    return true;
}

// A pattern must reach from the start of a word to the end of the clause.
static bool add_no_changes(Lexicon *lexicon, Str source, Error *error) {
    char *whole = xformat(" (?:%.*s)$", STR_ARGS(source));
    Pattern *pattern = pattern_compile(str(whole), PATTERN_UNICODE, error);
    free(whole);
    if (pattern)
        LIST_PUSH(lexicon->no_changes, pattern);
    return pattern != NULL;
}

static bool add_item(Lexicon *lexicon, Str list, Str item, Error *error) {
    if (str_is(list, "no_changes"))
        return add_no_changes(lexicon, item, error);
    if (str_is(list, "exceptions")) {
        enter(lexicon, item)->makes_exception = true;
        return true;
    }
    if (str_is(list, "request_endings"))
        return add_request_endings(lexicon, item, error);
    if (str_is(list, "endings")) {
        enter(lexicon, item)->is_ending = true;
        return true;
    }
    if (str_is(list, "prefixes")) {
        enter(lexicon, item)->is_prefix = true;
        return true;
    }
    for (size_t i = CLASS_QUESTION; i < COUNT(list_names); i++) {
        if (str_is(list, list_names[i])) {
            add_phrase(lexicon, item, (Classes)1 << i);
            return true;
        }
    }
    return FAIL(error, "there is no word list \"%.*s\"; docs/gate.md names them", STR_ARGS(list));
}

static bool add_language(Lexicon *lexicon, const cJSON *language, Error *error) {
    for (const cJSON *list = language->child; list; list = list->next)
        for (const cJSON *item = list->child; item; item = item->next)
            if (!add_item(lexicon, str(list->string), str(item->valuestring), error))
                return false;
    return true;
}

Lexicon *lexicon_new(const cJSON *additions, Error *error) {
    Lexicon *lexicon = xcalloc(1, sizeof *lexicon);
    enter(lexicon, STR(""))->is_ending = true;
    bool ok = true;
    for (const Asset *file = NULL; ok && (file = asset_next("json/data/words/", file)) != NULL;) {
        cJSON *language = cJSON_Parse(file->text.data);
        ok = add_language(lexicon, language, error);
        cJSON_Delete(language);
    }
    for (const cJSON *added = additions ? additions->child : NULL; ok && added; added = added->next)
        ok = add_language(lexicon, added, error);
    if (ok)
        return lexicon;
    lexicon_free(lexicon);
    return NULL;
}

void lexicon_free(Lexicon *lexicon) {
    if (!lexicon)
        return;
    for (size_t i = 0; i < lexicon->size; i++)
        free(lexicon->entries[i].text);
    for (size_t i = 0; i < lexicon->no_changes.count; i++)
        pattern_free(lexicon->no_changes.items[i]);
    free(lexicon->no_changes.items);
    free(lexicon->entries);
    free(lexicon);
}

void lexicon_classify(const Lexicon *lexicon, Words *words) {
    for (size_t first = 0; first < words->count;) {
        size_t end = first + 1;
        Classes classes = 0;
        for (size_t last = first; last < words->count; last++) {
            const Str phrase = words_phrase(&words->items[first], &words->items[last]);
            const Entry *entry = slot(lexicon, phrase);
            if (!entry->text)
                break;
            if (entry->classes) {
                classes = entry->classes;
                end = last + 1;
            }
        }
        for (size_t i = first; i < end; i++) {
            words->items[i].classes |= classes;
            words->items[i].continues = i > first;
        }
        first = end;
    }
}

// Tries each stem that the two share, and looks up what is left of each as an ending.
static WordForm form_by_endings(const Lexicon *lexicon, Str word, Str keyword) {
    WordForm form = FORM_UNRELATED;
    size_t in_word = 0;
    size_t in_keyword = 0;
    for (size_t stem = 1; in_word < word.length && in_keyword < keyword.length; stem++) {
        if (word_next_bare_letter(word, &in_word) != word_next_bare_letter(keyword, &in_keyword))
            break;
        if (stem < SHORTEST_STEM)
            continue;
        const Entry *ours = slot(lexicon, str_from(word, in_word));
        const Entry *theirs = slot(lexicon, str_from(keyword, in_keyword));
        // The two may differ by an accent alone, and "supprimé" is no request.
        const bool ends_differ = in_word < word.length || in_keyword < keyword.length;
        if (ends_differ && (ours->request_groups & theirs->request_groups))
            return FORM_REQUEST;
        if (ours->is_ending && theirs->is_ending)
            form = FORM_INFLECTED;
    }
    return form;
}

WordForm lexicon_form(const Lexicon *lexicon, Str word, Str keyword) {
    if (word.length == 0)
        return FORM_UNRELATED;
    if (str_equal(word, keyword))
        return FORM_REQUEST;
    return form_by_endings(lexicon, word, keyword);
}

size_t lexicon_prefix_length(const Lexicon *lexicon, Str word) {
    for (size_t length = size_min(word.length, LONGEST_PREFIX); length > 0; length--)
        if (slot(lexicon, str_slice(word, 0, length))->is_prefix)
            return length;
    return 0;
}

bool lexicon_is_ending(const Lexicon *lexicon, Str word) {
    return slot(lexicon, word)->is_ending;
}

bool lexicon_forbids_changes(const Lexicon *lexicon, Str clause) {
    for (size_t i = 0; i < lexicon->no_changes.count; i++)
        if (pattern_match(lexicon->no_changes.items[i], clause, 0, 0).result != MATCH_NONE)
            return true;
    return false;
}

bool lexicon_makes_exception(const Lexicon *lexicon, Str word) {
    return slot(lexicon, word)->makes_exception;
}
