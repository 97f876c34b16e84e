// A rule's keywords, and where a message has them.
#pragma once

#include "guard/gate/lexicon.h"

// "fix ... in" has the head "fix" and the tail "in". Most have no tail.
typedef struct {
    Words head, tail;
    uint32_t stem; // of the first word
    bool is_hint;  // "rename ..." may call for the tool, but never asks for it
} Keyword;

typedef struct {
    Keyword *items;
    size_t count, capacity;
    const Lexicon *lexicon;
    uint64_t stem_bits[16]; // a Bloom filter of the stems
} Keywords;

Keywords keywords_make(const Lexicon *lexicon, const Strings *texts);
void keywords_free(Keywords *keywords);

// The word after `phrase`, if it stands at `word` with its first word in at least that form.
// Otherwise NULL.
const Word *keyword_match(const Lexicon *lexicon, const Words *phrase, const Word *word,
                          WordForm least);
// False if no keyword can start at the word, which is quick to tell.
bool keywords_may_start_at(const Keywords *keywords, const Word *word);
// Whether the head of any keyword does.
bool keywords_start_at(const Keywords *keywords, const Word *word, WordForm least);
// How often the text has a keyword, in any inflection and any place, quotations and names included.
size_t keywords_count(const Keywords *keywords, Str text);
