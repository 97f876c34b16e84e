// A typed message as a row of words, names, quotations and marks, for the intent reader.
#pragma once

#include "base/buffer.h"

// What a word can be. It may be several at once: "that" is a filler, a pronoun and a pointer.
typedef enum {
    // Known from the shape of the text.
    CLASS_NAME,   // looks like a path, an address or a URL
    CLASS_QUOTED, // a quotation or code, taken whole
    CLASS_PAUSE,  // a comma, a dash or a bracket
    CLASS_COLON,
    CLASS_STOP, // ends a sentence
    CLASS_LINE,
    CLASS_PARAGRAPH,
    CLASS_END,
    CLASS_QUESTION, // a question mark, or a word that serves as one
    // Given by the lists in data/words, where en.yaml explains each.
    CLASS_POLITE,
    CLASS_OPENER,
    CLASS_ASKING,
    CLASS_MINDING,
    CLASS_FRONTING,
    CLASS_COMPLETION,
    CLASS_FILLER,
    CLASS_QUALITY,
    CLASS_NOUN,
    CLASS_PRONOUN,
    CLASS_RECIPIENT,
    CLASS_SOURCE,
    CLASS_CLOSER,
    CLASS_LOOKING,
    CLASS_AND,
    CLASS_SO,
    CLASS_STEP,
    CLASS_REPORT,
    CLASS_CONTRAST,
    CLASS_OTHER,
    CLASS_CAUSE,
    CLASS_REASON,
    CLASS_REMARK,
    CLASS_SUBJECT,
    CLASS_SAYING,
    CLASS_TOPIC,
    CLASS_AGREEMENT,
    CLASS_RESTART,
    CLASS_PROHIBITION,
    CLASS_NEGATION,
    CLASS_CONDITION,
    CLASS_LATER,
    CLASS_DOUBT,
    CLASS_SPEECH,
    CLASS_INTERROGATIVE,
    CLASS_POINTER,
    CLASS_PART,
} WordClass;

typedef uint64_t Classes;

#define CLASS(name) ((Classes)1 << CLASS_##name)
#define ANY_NAME (CLASS(NAME) | CLASS(QUOTED))
#define ANY_MARK (CLASS(PAUSE) | CLASS(COLON) | CLASS(STOP) | CLASS(QUESTION) | CLASS(END))
// Whatever may make a request less than an order for now.
#define ANY_HEDGE                                                                                  \
    (CLASS(NEGATION) | CLASS(CONDITION) | CLASS(LATER) | CLASS(DOUBT) | CLASS(RESTART) |           \
     CLASS(SPEECH) | CLASS(INTERROGATIVE))

typedef struct {
    Str text;   // as typed, in NFC; a quotation without its quotes
    Str folded; // in lower case; the next word's follows it after one space
    Classes classes;
    uint32_t stem;  // see word_stem
    bool joined;    // to the word before, as in "old-notes", so no value starts or ends between
    bool continues; // a listed phrase that began before it
} Word;

// After the `count` words stands one more, of CLASS_END, so a reader may always look at the next.
typedef struct {
    Word *items;
    size_t count, capacity;
    char *text;
    Buffer folded;
} Words;

// Each Han character is a word. Text that is not UTF-8 has no words.
Words words_split(Str text);
// Every run of letters, inside names and quotations too.
Words words_split_letters(Str text);
void words_free(Words *words);

static inline bool word_is(const Word *word, Classes any) {
    return (word->classes & any) != 0;
}

// Inflections of one word share at least so many letters, accents aside.
enum { SHORTEST_STEM = 3 };

// The next letter without its accent: the stem of "bórralo" is that of "borra".
int32_t word_next_bare_letter(Str folded, size_t *at);
// A hash of those first letters. Words with different ones are unrelated.
uint32_t word_stem(Str folded);

bool word_is_capitalised(const Word *word);
// The word after the listed phrase that starts at `word`.
const Word *word_after_phrase(const Word *word);

// The first word from `word` on that is of none of these classes, or else the end.
const Word *words_skip(const Word *word, Classes any);
// The first word from `word` on that is of one of these classes, or else the end.
const Word *words_find(const Word *word, Classes any);
// All classes of the words from `first` up to `end`.
Classes words_classes(const Word *first, const Word *end);
// The folded words from `first` to `last`, both included.
Str words_phrase(const Word *first, const Word *last);
