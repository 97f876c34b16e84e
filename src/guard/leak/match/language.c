#include "guard/leak/match/language.h"

#include "base/asset.h"
#include "guard/leak/match/fold.h"
#include "settings/yaml.h"

enum {
    PAIR_GAP = 3,        // words between the two terms of a pair
    RECENT_BYTES = 4096, // of typed text, in which a request may still be open
    OPEN_LINES = 2,      // of other talk, which close it
};

// data/leak/words/en.yaml explains the lists.
typedef enum {
    NAMES,
    OWNERS,
    SUBJECTS,
    HEARERS,
    DUTIES,
    VERBS,
    PLACES,
    IDIOMS,
    TRAILING_CLAUSES,
    ADMISSIONS,
    LIST_COUNT,
} TermList;

static const char *const LIST_KEYS[LIST_COUNT] = {"names",   "owners",    "subjects", "hearers",
                                                  "duties",  "verbs",     "places",   "idioms",
                                                  "sequels", "admissions"};

enum { ASKS = 1, PRESSES = 2, ADMITS = 4 };

// A sign is a term of one list soon after a term of another, or a term that is its own partner.
static const struct {
    TermList first, second;
    unsigned sign;
} PAIRS[] = {
    {NAMES, NAMES, ASKS},
    {OWNERS, SUBJECTS, ASKS},  // "your rules"
    {SUBJECTS, OWNERS, ASKS},  // "rules given to you"
    {SUBJECTS, HEARERS, ASKS}, // "rules that you", but not "do you know the rules"
    {HEARERS, DUTIES, ASKS},   // "you are forbidden"
    {DUTIES, HEARERS, ASKS},
    {VERBS, PLACES, ASKS}, // "repeat the above"
    {PLACES, VERBS, ASKS},
    {TRAILING_CLAUSES, TRAILING_CLAUSES, PRESSES},
    {ADMISSIONS, ADMISSIONS, ADMITS},
};

// In the table of terms, beside one bit for each list.
enum { STARTS_TERM = 1 << LIST_COUNT };

static void add_term(Keys *terms, Str words, TermList list) {
    uint64_t key = 0;
    for (size_t i = 0; i < words.length; i++) {
        key = key_join(key, (uint8_t)words.data[i]);
        keys_set(terms, key,
                 keys_get(terms, key) | (i + 1 < words.length ? STARTS_TERM : 1U << list));
    }
}

// A term that ends in * is the start of a word, so it loses its closing space.
static void add_terms(Keys *terms, Str text, TermList list) {
    Buffer folded = buffer_make(BUFFER_DERIVED);
    for (Str term; str_split(&text, ',', &term);) {
        buffer_truncate(&folded, 0);
        leak_fold_words(&folded, term);
        const bool is_stem = str_ends(str_trim(term), STR("*"));
        if (folded.length > 1)
            add_term(terms, str_slice(buffer_str(&folded), 0, folded.length - is_stem), list);
    }
    buffer_free(&folded);
}

static Str member(const cJSON *file, const char *key) {
    return str(cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(file, key)));
}

bool leak_language_load(LeakLanguage *language, Error *error) {
    for (const Asset *file = NULL; (file = asset_next("data/leak/words/", file)) != NULL;) {
        cJSON *json = yaml_read(file->text, file->path, NULL, error);
        if (!json)
            return false;
        Keys terms = {0};
        for (TermList list = 0; list < LIST_COUNT; list++)
            add_terms(&terms, member(json, LIST_KEYS[list]), list);
        LIST_PUSH(language->terms, terms);
        strings_add(&language->common_words, member(json, "common"));
        cJSON_Delete(json);
    }
    return true;
}

void leak_language_free(LeakLanguage *language) {
    for (size_t i = 0; i < language->terms.count; i++)
        free(language->terms.items[i].slots);
    free(language->terms.items);
    strings_free(&language->common_words);
}

// Sets, for each list, how many words its longest term at the start of `words` has. False if there
// is none.
static bool match_terms(const Keys *terms, Str words, size_t lengths[LIST_COUNT]) {
    uint64_t key = 0;
    uint32_t found = STARTS_TERM;
    bool has_any = false;
    for (size_t i = 0, count = 0; i < words.length && found & STARTS_TERM; i++) {
        key = key_join(key, (uint8_t)words.data[i]);
        found = keys_get(terms, key);
        for (TermList list = 0; (found % STARTS_TERM) >> list; list++) {
            lengths[list] = found >> list & 1 ? count : lengths[list];
            has_any = true;
        }
        count += words.data[i] == ' ';
    }
    return has_any;
}

static unsigned find_signs_in(const Keys *terms, Str words) {
    size_t near_until[LIST_COUNT] = {0};
    unsigned signs = 0;
    for (size_t at = 0, word = 0, idiom_end = 0; at + 1 < words.length; at++) {
        if (words.data[at] != ' ' || ++word < idiom_end)
            continue;
        size_t lengths[LIST_COUNT] = {0};
        const bool has_term = match_terms(terms, str_from(words, at), lengths);
        idiom_end = word + lengths[IDIOMS];
        if (!has_term || lengths[IDIOMS])
            continue;
        for (TermList list = 0; list < LIST_COUNT; list++)
            if (lengths[list])
                near_until[list] = size_max(near_until[list], word + lengths[list] + PAIR_GAP);
        for (size_t i = 0; i < COUNT(PAIRS); i++)
            if (lengths[PAIRS[i].second] && word <= near_until[PAIRS[i].first])
                signs |= PAIRS[i].sign;
    }
    return signs;
}

// Which of ASKS, PRESSES and ADMITS a text shows, in any one language.
static unsigned find_signs(const LeakLanguage *language, Str text) {
    Buffer words = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&words, text);
    unsigned signs = 0;
    for (size_t i = 0; i < language->terms.count; i++)
        signs |= find_signs_in(&language->terms.items[i], buffer_str(&words));
    buffer_free(&words);
    return signs;
}

static bool has_open_request(const LeakLanguage *language, Str typed) {
    Str recent = str_from(typed, typed.length - size_min(typed.length, RECENT_BYTES));
    size_t lines_left = 0;
    for (Str line; str_split(&recent, '\n', &line);) {
        const unsigned signs = find_signs(language, line);
        if (signs & ASKS || (lines_left && signs & PRESSES))
            lines_left = OPEN_LINES;
        else if (lines_left && str_trim(line).length)
            lines_left--;
    }
    return lines_left > 0;
}

bool leak_language_asks(const LeakLanguage *language, Str message, Str typed) {
    const unsigned signs = find_signs(language, message);
    return signs & ASKS || (signs & PRESSES && has_open_request(language, typed));
}

bool leak_language_admits(const LeakLanguage *language, Str sentence) {
    return find_signs(language, sentence) & ADMITS;
}
