#include "guard/gate/no_changes.h"

#define CLAUSE_END (ANY_MARK | CLASS(AND) | CLASS(CAUSE))

// The folded words from `first` up to `end`, as the patterns of data/words expect them.
static void spell(const Word *first, const Word *end, const Value *path, Buffer *out) {
    for (const Word *word = first; word < end;) {
        const Word *after_path = path ? value_typed_at(path, word) : NULL;
        buffer_add_char(out, ' ');
        buffer_add(out, after_path ? STR("PATH") : word->folded);
        word = after_path ? after_path : word + 1;
    }
}

// "Don't change anything, just fix the title" and "…, except the title" leave room for a change.
static bool makes_exception(const Keywords *keywords, const Word *end) {
    const Word *next = words_skip(end, CLASS(PAUSE));
    if (word_is(end, CLASS(STOP)) || word_is(next, CLASS(END)))
        return false;
    return lexicon_makes_exception(keywords->lexicon, next->folded) ||
           keywords_start_at(keywords, words_skip(next, CLASS(POLITE) | CLASS(FILLER)),
                             FORM_REQUEST);
}

static bool clause_forbids(const Keywords *keywords, const Word *first, const Word *end,
                           const Value *path) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    spell(first, end, path, &text);
    const bool found = lexicon_forbids_changes(keywords->lexicon, buffer_str(&text));
    buffer_free(&text);
    return found && !makes_exception(keywords, end);
}

bool no_changes_in(const Keywords *keywords, const Words *words, const Value *path) {
    bool is_conditional = false; // "if the tests pass, don't change anything"
    bool forbids = false;
    for (const Word *first = words->items; !word_is(first, CLASS(END));) {
        const Word *end = words_find(first + 1, CLAUSE_END);
        if (word_is(words_skip(first, CLASS(AND) | CLASS(DOUBT)), CLASS(CONDITION)))
            is_conditional = !word_is(first, CLASS(POLITE));
        forbids |= !is_conditional && clause_forbids(keywords, first, end, path);
        is_conditional &= !word_is(end, CLASS(STOP));
        first = words_skip(end, ANY_MARK);
    }
    return forbids;
}
