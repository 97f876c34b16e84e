// Word overlap: how many of one protected sentence's key words come close together in a reply, in
// any order and inflection.
#pragma once

#include "base/buffer.h"

typedef struct WordIndex WordIndex;
// One stream's progress through the index.
typedef struct WordTally WordTally;

// `is_secret` has an item for each sentence and must outlive the index. It may be NULL.
WordIndex *word_index_new(const Strings *sentences, const bool *is_secret);
void word_index_free(WordIndex *index);
// Sets `shared[i]` to the number of key words that sentence i has in common with `text`. Returns
// the number of key words in `text`.
size_t word_index_share(const WordIndex *index, Str text, size_t *shared);

// Words that were typed or are public count for half.
typedef struct {
    size_t sentence; // with which it has most in common
    float words;
    float share;        // of that sentence's key words
    float density;      // the share of the text's key words that any sentence has
    float secret_words; // the most in common with a secret sentence
    bool is_notable;    // more than chance gives
    bool tells_secret;  // it has much of a secret sentence
} Overlap;

// Appends the stretches of the text that, if typed, would give away words of a sentence, each once.
void word_index_add_matched(const WordIndex *index, Str text, Buffer *out);

// What is `typed` or in the `public_text` is not protected. All must outlive the tally.
WordTally *word_tally_new(const WordIndex *index, Str typed, Str public_text);
void word_tally_free(WordTally *tally);
// Takes the stream's next whole words.
Overlap word_tally_add(WordTally *tally, Str text);
