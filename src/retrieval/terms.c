#include "retrieval/terms.h"

#include <utf8proc.h>

#include "base/text.h"

enum { MOST_TERMS = 64 };

void terms_add_spaced(Buffer *out, Str text) {
    size_t copied = 0;
    for (size_t at = 0; at < text.length;) {
        const size_t start = at;
        if ((unsigned char)text.data[at] < 0xE0) {
            at++;
        } else if (text_is_unspaced(text_next(text, &at))) {
            buffer_add(out, str_slice(text, copied, start));
            buffer_add_char(out, ' ');
            buffer_add(out, str_slice(text, start, at));
            buffer_add_char(out, ' ');
            copied = at;
        }
    }
    buffer_add(out, str_from(text, copied));
}

static bool is_in_word(int32_t c) {
    const utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

static void add_term(Strings *terms, Str word) {
    Buffer phrase = buffer_make(BUFFER_DERIVED);
    buffer_add_char(&phrase, '"');
    terms_add_spaced(&phrase, word);
    buffer_add_char(&phrase, '"');
    if (!strings_has(terms, buffer_str(&phrase)))
        strings_add(terms, buffer_str(&phrase));
    buffer_free(&phrase);
}

// The end of the run of word characters from `at` that are all unspaced, or all not.
static size_t run_end(Str text, size_t at, bool unspaced) {
    for (size_t next = at; at < text.length; at = next) {
        const int32_t c = text_next(text, &next);
        if (!is_in_word(c) || text_is_unspaced(c) != unspaced)
            break;
    }
    return at;
}

static void add_pairs(Strings *terms, Str run) {
    for (size_t first = 0, end = 0; end < run.length && terms->count < MOST_TERMS;) {
        size_t second = first;
        text_next(run, &second);
        end = second;
        if (end < run.length)
            text_next(run, &end);
        add_term(terms, str_slice(run, first, end));
        first = second;
    }
}

Strings terms_of_question(Str question) {
    Strings terms = {0};
    for (size_t at = 0; at < question.length && terms.count < MOST_TERMS;) {
        const size_t start = at;
        const int32_t c = text_next(question, &at);
        if (!is_in_word(c))
            continue;
        at = run_end(question, at, text_is_unspaced(c));
        (text_is_unspaced(c) ? add_pairs : add_term)(&terms, str_slice(question, start, at));
    }
    return terms;
}
