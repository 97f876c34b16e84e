#include "guard/leak_language.h"

#include "base/asset.h"
#include "guard/leak_fold.h"
#include "settings/yaml.h"

// How many words may stand between the two terms of a pair.
enum { PAIR_GAP = 3 };

static const char *const TERM_KEYS[TERM_KINDS] = {"names", "owners", "subjects", "verbs", "places"};
static const TermKind PARTNERS[TERM_KINDS] = {TERMS_NAMES, TERMS_SUBJECTS, TERMS_OWNERS,
                                              TERMS_PLACES, TERMS_VERBS};

// A term that ends in * is the start of a word, so it loses its closing space.
static void add_terms(Strings *terms, Str list) {
    Buffer folded = buffer_make(BUFFER_DERIVED);
    for (Str term; str_split(&list, ',', &term);) {
        buffer_truncate(&folded, 0);
        leak_fold_words(&folded, term);
        const bool is_stem = str_ends(str_trim(term), STR("*"));
        if (folded.length > 1)
            strings_add(terms, str_slice(buffer_str(&folded), 0, folded.length - is_stem));
    }
    buffer_free(&folded);
}

static Str member(const cJSON *lists, const char *key) {
    return str(cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(lists, key)));
}

bool leak_language_load(LeakLanguage *language, Error *error) {
    for (const Asset *file = NULL; (file = asset_next("data/leak/words/", file)) != NULL;) {
        cJSON *lists = yaml_read(file->text, file->path, NULL, error);
        if (!lists)
            return false;
        for (TermKind kind = 0; kind < TERM_KINDS; kind++)
            add_terms(&language->terms[kind], member(lists, TERM_KEYS[kind]));
        strings_add(&language->common_words, member(lists, "common"));
        cJSON_Delete(lists);
    }
    return true;
}

void leak_language_free(LeakLanguage *language) {
    for (TermKind kind = 0; kind < TERM_KINDS; kind++)
        strings_free(&language->terms[kind]);
    strings_free(&language->common_words);
}

// How many words the longest term at the start of `words` has.
static size_t term_words(const Strings *terms, Str words) {
    size_t most = 0;
    for (size_t i = 0; i < terms->count; i++) {
        const char *term = terms->items[i];
        if (term[1] != words.data[1] || !str_starts(words, str(term)))
            continue;
        size_t count = 0;
        for (const char *c = term; c[1]; c++)
            count += *c == ' ';
        most = size_max(most, count);
    }
    return most;
}

bool leak_language_asks(const LeakLanguage *language, Str message) {
    Buffer folded = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&folded, message);
    size_t near_until[TERM_KINDS] = {[TERMS_NAMES] = SIZE_MAX}; // a name needs no partner
    bool asks = false;
    for (size_t at = 0, word = 1; at + 1 < folded.length && !asks; at++) {
        if (folded.data[at] != ' ')
            continue;
        for (TermKind kind = 0; kind < TERM_KINDS; kind++) {
            const size_t count =
                term_words(&language->terms[kind], str_from(buffer_str(&folded), at));
            if (count) {
                asks |= word <= near_until[PARTNERS[kind]];
                near_until[kind] = size_max(near_until[kind], word + count + PAIR_GAP);
            }
        }
        word++;
    }
    buffer_free(&folded);
    return asks;
}
