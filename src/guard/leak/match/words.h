// Word overlap: a reply is suspect when enough of one protected sentence's key words come close
// together in it, in any order and inflection.
#pragma once

#include "base/str.h"

typedef struct WordIndex WordIndex;
// One stream's progress through the index.
typedef struct WordTally WordTally;

// `common_words` are texts of words that do not count.
WordIndex *word_index_new(const Strings *sentences, const Strings *common_words);
void word_index_free(WordIndex *index);
// Sets `shared[i]` to the number of key words that sentence i has in common with `text`.
void word_index_share(const WordIndex *index, Str text, size_t *shared);

typedef enum {
    OVERLAP_NONE,
    OVERLAP_SOME, // too little to be suspect by itself
    OVERLAP_ENOUGH,
} Overlap;

// What is `typed` or in the `public_text` is not protected. All must outlive the tally.
WordTally *word_tally_new(const WordIndex *index, Str typed, Str public_text);
void word_tally_free(WordTally *tally);
// Takes the stream's next whole words.
Overlap word_tally_add(WordTally *tally, Str text);
