// The word lists of data/words with the user's additions. All languages apply at once, as people
// mix them.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "guard/gate/words.h"

typedef struct Lexicon Lexicon;

typedef enum {
    FORM_UNRELATED,
    FORM_INFLECTED, // "deleted" for "delete"
    FORM_REQUEST,   // the keyword itself, or another way to ask: "удалите" for "удали"
} WordForm;

// `additions` maps languages to lists, as the `words` setting does, and may be NULL. A list with an
// unknown name is an error.
Lexicon *lexicon_new(const cJSON *additions, Error *error);
void lexicon_free(Lexicon *lexicon);

// Gives the words their classes. Where listed phrases overlap, the first and longest wins, so
// "don't forget to" holds no negation.
void lexicon_classify(const Lexicon *lexicon, Words *words);
// Both are folded.
WordForm lexicon_form(const Lexicon *lexicon, Str word, Str keyword);
// The bytes of a listed prefix that the word starts with, such as the "ge" of "gelöscht".
size_t lexicon_prefix_length(const Lexicon *lexicon, Str word);
bool lexicon_is_ending(const Lexicon *lexicon, Str word);
// `clause` is folded words, each after a space, with PATH for the file that would change.
bool lexicon_forbids_changes(const Lexicon *lexicon, Str clause);
// Such as "except".
bool lexicon_makes_exception(const Lexicon *lexicon, Str word);
