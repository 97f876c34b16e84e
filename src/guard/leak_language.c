#include "guard/leak_language.h"

#include "base/asset.h"
#include "guard/leak_fold.h"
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
    SEQUELS,
    ADMISSIONS,
    LIST_COUNT,
} TermList;

enum { ASKS = 1, PRESSES = 2, ADMITS = 4 };

static const struct {
    const char *key;
    TermList partner; // the list itself, if its terms count alone
    unsigned sign;
} lists[LIST_COUNT] = {
    [NAMES] = {"names", NAMES, ASKS},          [OWNERS] = {"owners", SUBJECTS, ASKS},
    [SUBJECTS] = {"subjects", OWNERS, ASKS},   [HEARERS] = {"hearers", DUTIES, ASKS},
    [DUTIES] = {"duties", HEARERS, ASKS},      [VERBS] = {"verbs", PLACES, ASKS},
    [PLACES] = {"places", VERBS, ASKS},        [IDIOMS] = {"idioms", IDIOMS, 0},
    [SEQUELS] = {"sequels", SEQUELS, PRESSES}, [ADMISSIONS] = {"admissions", ADMISSIONS, ADMITS},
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
        for (TermList list = 0; list < LIST_COUNT; list++)
            add_terms(&language->terms, member(json, lists[list].key), list);
        strings_add(&language->common_words, member(json, "common"));
        cJSON_Delete(json);
    }
    return true;
}

void leak_language_free(LeakLanguage *language) {
    free(language->terms.slots);
    strings_free(&language->common_words);
}

// Sets, for each list, how many words its longest term at the start of `words` has.
static void match_terms(const Keys *terms, Str words, size_t lengths[LIST_COUNT]) {
    uint64_t key = 0;
    uint32_t found = STARTS_TERM;
    for (size_t i = 0, count = 0; i < words.length && found & STARTS_TERM; i++) {
        key = key_join(key, (uint8_t)words.data[i]);
        found = keys_get(terms, key);
        for (TermList list = 0; found % STARTS_TERM >> list; list++)
            lengths[list] = found >> list & 1 ? count : lengths[list];
        count += words.data[i] == ' ';
    }
}

// Which of ASKS, PRESSES and ADMITS a text shows.
static unsigned find_signs(const LeakLanguage *language, Str text) {
    Buffer folded = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&folded, text);
    size_t near_until[LIST_COUNT] = {0};
    unsigned signs = 0;
    for (size_t at = 0, word = 0, idiom_end = 0; at + 1 < folded.length; at++) {
        if (folded.data[at] != ' ' || ++word < idiom_end)
            continue;
        size_t lengths[LIST_COUNT] = {0};
        match_terms(&language->terms, str_from(buffer_str(&folded), at), lengths);
        idiom_end = word + lengths[IDIOMS];
        for (TermList list = 0; list < LIST_COUNT && !lengths[IDIOMS]; list++) {
            if (!lengths[list])
                continue;
            near_until[list] = size_max(near_until[list], word + lengths[list] + PAIR_GAP);
            signs |= word <= near_until[lists[list].partner] ? lists[list].sign : 0;
        }
    }
    buffer_free(&folded);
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
