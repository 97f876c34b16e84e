#include "store/search.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/text.h"

enum { EXCERPT_LEAD_BYTES = 24, EXCERPT_BYTES = 160 };

struct Search {
    LIST(pcre2_code *) words;
    pcre2_match_data *last_match;
};

// People type straight apostrophes, and models often write curly ones.
static void add_literal(Buffer *source, Str word) {
    for (size_t at = 0; at < word.length;) {
        const int32_t code_point = text_next(word, &at);
        if (code_point == '\'' || code_point == 0x2019)
            buffer_add(source, STR("['’]"));
        else if (code_point == ' ')
            buffer_add(source, STR("\\s"));
        else
            buffer_addf(source, "\\x{%x}", (unsigned)code_point);
    }
}

static bool add_word(Search *search, Str word) {
    if (word.length == 0)
        return true;
    Buffer source = buffer_make(BUFFER_DERIVED);
    add_literal(&source, word);
    int fault = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)source.data, source.length,
                      PCRE2_CASELESS | PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &fault, &offset, NULL);
    buffer_free(&source);
    if (!code)
        return false;
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    LIST_PUSH(search->words, code);
    return true;
}

static bool add_words(Search *search, Str typed) {
    bool ok = true;
    bool quoted = false;
    for (Str rest = typed, part; ok && str_split(&rest, '"', &part); quoted = !quoted)
        for (Str word; ok && str_split(&part, quoted ? '"' : ' ', &word);)
            ok = add_word(search, str_trim(word));
    // Quotation marks with nothing in them are what is looked for.
    return ok && (search->words.count > 0 || add_word(search, typed));
}

bool search_compile(const char *typed, Search **search, Error *error) {
    *search = NULL;
    const Str text = str_trim(str(typed));
    if (text.length == 0)
        return true;
    if (text.length > SEARCH_MAX_BYTES)
        return FAIL(error, "a search can have at most %zu bytes", SEARCH_MAX_BYTES);
    char *normal = text_normalise(text, false);
    Search *made = xcalloc(1, sizeof *made);
    made->last_match = pcre2_match_data_create(1, NULL);
    if (normal && add_words(made, str(normal)))
        *search = made;
    else
        search_free(made);
    free(normal);
    return *search || FAIL(error, "the text to search for is not UTF-8");
}

void search_free(Search *search) {
    if (!search)
        return;
    for (size_t i = 0; i < search->words.count; i++)
        pcre2_code_free(search->words.items[i]);
    free((void *)search->words.items);
    pcre2_match_data_free(search->last_match);
    free(search);
}

static bool has_word(Search *search, size_t word, Str text) {
    return text.length > 0 && pcre2_match(search->words.items[word], (PCRE2_SPTR)text.data,
                                          text.length, 0, 0, search->last_match, NULL) >= 0;
}

bool search_matches(Search *search, Str text) {
    bool found = true;
    for (size_t word = 0; found && word < search->words.count; word++)
        found = has_word(search, word, text);
    return found;
}

char *search_excerpt(Search *search, Str text) {
    const size_t match =
        has_word(search, 0, text) ? pcre2_get_ovector_pointer(search->last_match)[0] : 0;
    if (match <= EXCERPT_LEAD_BYTES)
        return text_excerpt(text, EXCERPT_BYTES);
    size_t from = text_head(text, match - EXCERPT_LEAD_BYTES).length;
    const size_t space = str_find(str_slice(text, from, match), STR(" "));
    from += space == NOT_FOUND ? 0 : space;
    char *line = text_excerpt(str_from(text, from), EXCERPT_BYTES);
    char *excerpt = xformat("…%s", line);
    free(line);
    return excerpt;
}

static Str value_text(sqlite3_value *value) {
    const char *bytes = sqlite3_value_blob(value);
    return (Str){bytes, (size_t)sqlite3_value_bytes(value)};
}

static void has_words(sqlite3_context *call, int count, sqlite3_value **values) {
    Search *search = count ? sqlite3_value_pointer(values[0], SEARCH_POINTER_TYPE) : NULL;
    bool found = true;
    for (size_t word = 0; search && found && word < search->words.count; word++) {
        found = false;
        for (int i = 1; i < count && !found; i++)
            found = has_word(search, word, value_text(values[i]));
    }
    sqlite3_result_int(call, found);
}

int search_register(sqlite3 *database) {
    return sqlite3_create_function(database, "has_words", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                                   has_words, NULL, NULL);
}
