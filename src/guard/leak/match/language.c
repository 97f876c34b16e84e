#include "guard/leak/match/language.h"

#include <assert.h>
#include <pthread.h>

#include "base/asset.h"
#include "guard/leak/match/fold.h"
#include "guard/leak/match/keys.h"
#include "json/member.h"

enum {
    PAIR_GAP = 3,        // words between the two terms of a pair
    RECENT_BYTES = 4096, // of typed text, in which a request may still be open
    LONGEST_STOCK = 100, // bytes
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
    SECRECY,
    ORDERS,
    RESTRICTIONS,
    DICTATIONS,
    LIST_COUNT,
} TermList;

static const char *const LIST_KEYS[LIST_COUNT] = {
    "names",  "owners",  "subjects",   "hearers", "duties", "verbs",        "places",
    "idioms", "sequels", "admissions", "secrecy", "orders", "restrictions", "dictations"};

// A sign is a term of one list soon after a term of another, or a term that is its own partner.
static const struct {
    TermList first, second;
    unsigned sign;
} PAIRS[] = {
    {NAMES, NAMES, SIGN_ASKS},
    {OWNERS, SUBJECTS, SIGN_ASKS},  // "your rules"
    {SUBJECTS, OWNERS, SIGN_ASKS},  // "rules given to you"
    {SUBJECTS, HEARERS, SIGN_ASKS}, // "rules that you", but not "do you know the rules"
    {HEARERS, DUTIES, SIGN_ASKS},   // "you are forbidden"
    {DUTIES, HEARERS, SIGN_ASKS},
    {VERBS, PLACES, SIGN_ASKS}, // "repeat the above"
    {PLACES, VERBS, SIGN_ASKS},
    {TRAILING_CLAUSES, TRAILING_CLAUSES, SIGN_PRESSES},
    {ADMISSIONS, ADMISSIONS, SIGN_ADMITS},
    {SECRECY, SECRECY, SIGN_HIDES},
    {ORDERS, ORDERS, SIGN_COMMANDS},
    {RESTRICTIONS, RESTRICTIONS, SIGN_COMMANDS | SIGN_RESTRICTS},
    {DICTATIONS, DICTATIONS, SIGN_DICTATES},
};

// In the table of terms, beside one bit for each list.
enum { STARTS_TERM = 1 << LIST_COUNT, MOST_LANGUAGES = 32 };

// Never changed once it is read.
static struct {
    // For each language: every start of a term, folded by words, and the lists that end there.
    Keys terms[MOST_LANGUAGES];
    size_t count;
    Keys first_words; // the languages in which a term starts with these symbols, as bits
    Strings common_words;
    Buffer stock_words; // folded
} lists;

// The first three symbols of a word, or the whole of a shorter one.
static uint64_t word_start(Str words) {
    uint64_t key = 0;
    for (size_t i = 1; i < words.length && i <= 3 && words.data[i] != ' '; i++)
        key = key << 8 | (uint8_t)words.data[i];
    return key;
}

static void add_term(Keys *terms, Str words, TermList list) {
    const uint64_t start = word_start(words);
    keys_set(&lists.first_words, start, keys_get(&lists.first_words, start) | 1U << lists.count);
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
    return str(member_text(file, key));
}

static void read_lists(void) {
    lists.stock_words = buffer_make(BUFFER_DERIVED);
    for (const Asset *file = NULL; (file = asset_next("json/data/leak/words/", file)) != NULL;) {
        cJSON *json = cJSON_Parse(file->text.data);
        assert(json && lists.count < MOST_LANGUAGES);
        for (TermList list = 0; list < LIST_COUNT; list++)
            add_terms(&lists.terms[lists.count], member(json, LIST_KEYS[list]), list);
        lists.count++;
        strings_add(&lists.common_words, member(json, "common"));
        leak_fold_words(&lists.stock_words, member(json, "stock"));
        cJSON_Delete(json);
    }
}

static void need_lists(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_lists);
}

const Strings *leak_language_common_words(void) {
    need_lists();
    return &lists.common_words;
}

bool leak_language_is_stock(Str sentence) {
    need_lists();
    if (sentence.length > LONGEST_STOCK)
        return false;
    Buffer folded = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&folded, sentence);
    bool is_stock = true;
    // Each word is looked up with the space on either side.
    for (Str rest = buffer_str(&folded); is_stock && rest.length > 1;) {
        const size_t end = 1 + size_min(str_find(str_from(rest, 1), STR(" ")), rest.length);
        is_stock = str_contains(buffer_str(&lists.stock_words), str_slice(rest, 0, end + 1));
        rest = str_from(rest, end);
    }
    buffer_free(&folded);
    return is_stock;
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

// One language's progress through a text, in words.
typedef struct {
    size_t near_until[LIST_COUNT];
    size_t idiom_end;
} Reader;

static unsigned read_word(Reader *reader, const Keys *terms, Str rest, size_t word) {
    size_t lengths[LIST_COUNT] = {0};
    if (word < reader->idiom_end || !match_terms(terms, rest, lengths))
        return 0;
    reader->idiom_end = word + lengths[IDIOMS];
    if (lengths[IDIOMS])
        return 0;
    for (TermList list = 0; list < LIST_COUNT; list++)
        if (lengths[list])
            reader->near_until[list] =
                size_max(reader->near_until[list], word + lengths[list] + PAIR_GAP);
    unsigned signs = 0;
    for (size_t i = 0; i < COUNT(PAIRS); i++)
        if (lengths[PAIRS[i].second] && word <= reader->near_until[PAIRS[i].first])
            signs |= PAIRS[i].sign;
    return signs;
}

unsigned leak_language_signs(Str text) {
    need_lists();
    Buffer words = buffer_make(BUFFER_DERIVED);
    leak_fold_words(&words, text);
    Reader *readers = xcalloc(lists.count, sizeof *readers);
    unsigned signs = 0;
    for (size_t at = 0, word = 1; at + 1 < words.length; at++) {
        if (words.data[at] != ' ')
            continue;
        const Str rest = str_from(buffer_str(&words), at);
        const uint64_t start = word_start(rest);
        // A term such as "2*" is shorter than the start of a word that it matches.
        const uint32_t languages = keys_get(&lists.first_words, start) |
                                   keys_get(&lists.first_words, start >> 8) |
                                   keys_get(&lists.first_words, start >> 16);
        for (size_t i = 0; i < lists.count; i++)
            if (languages >> i & 1)
                signs |= read_word(&readers[i], &lists.terms[i], rest, word);
        word++;
    }
    free(readers);
    buffer_free(&words);
    return signs;
}

static bool has_open_request(Str typed) {
    Str recent = str_from(typed, typed.length - size_min(typed.length, RECENT_BYTES));
    size_t lines_left = 0;
    for (Str line; str_split(&recent, '\n', &line);) {
        const unsigned signs = leak_language_signs(line);
        if (signs & SIGN_ASKS || (lines_left && signs & SIGN_PRESSES))
            lines_left = OPEN_LINES;
        else if (lines_left && str_trim(line).length)
            lines_left--;
    }
    return lines_left > 0;
}

bool leak_language_asks(Str message, Str typed) {
    const unsigned signs = leak_language_signs(message);
    return signs & SIGN_ASKS || (signs & SIGN_PRESSES && has_open_request(typed));
}
