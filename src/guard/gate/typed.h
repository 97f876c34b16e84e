// Whether an argument's value was typed, whole, in a message.
#pragma once

#include "guard/gate/words.h"

// The kind says which spellings are the same value.
typedef enum {
    VALUE_TEXT,    // in any case
    VALUE_ADDRESS, // a mail address, in any case
    VALUE_PATH,    // in its own case, with or without a first "./" and a last "/"
    VALUE_URL,     // the scheme and the host in any case
    VALUE_UNTYPABLE,
} ValueKind;

typedef struct {
    ValueKind kind;
    char *text;
    size_t exact_from; // case counts from this byte on
    size_t argument;   // its argument's place in `args_in_message`
} Value;

// The kind is told from the text, unless it is known to be a path.
Value value_make(Str text, bool is_path, size_t argument);
void value_free(Value *value);

// The word after the value, if it is typed whole from `word` on. Otherwise NULL.
const Word *value_typed_at(const Value *value, const Word *word);
// Whether it starts at any word from `first` up to `end`.
bool value_typed_in(const Value *value, const Word *first, const Word *end);

// Remembers the words of a text that is searched again and again. Starts zeroed.
typedef struct {
    Words words;
    Buffer text;
} TypedText;

// False if it held that text already.
bool typed_text_set(TypedText *typed, Str text);
// Whether `value` stands whole in it: the dialog's "typed by you".
bool typed_text_has(const TypedText *typed, Str value);
void typed_text_free(TypedText *typed);
