// The intent reader: whether what the user typed asks for a call.
#pragma once

#include "guard/gate/gate.h"
#include "guard/gate/lexicon.h"

// A longer message is not read, and so is unclear.
#define INTENT_MESSAGE_LIMIT MIB
// With more words it is only searched for keywords. A quotation or a block of code counts as one.
enum { INTENT_WORD_LIMIT = 2000 };

typedef struct {
    Intent intent;
    const char *why;      // for the reason, such as "it is a question"
    const char *setting;  // the rule's key that decided
    char *keyword;        // as typed, if the message has one in a place that counts; else NULL
    Strings untyped;      // the arguments of `args_in_message` that the message lacks
    bool forbids_changes; // looked for only if the call is on the draft
} Reading;

// Keeps the word lists, each rule's keywords and the last message, as a reply has many calls.
typedef struct IntentReader IntentReader;

// See lexicon_new. `world` must outlive the reader.
IntentReader *intent_reader_new(const cJSON *additions, const GateWorld *world, Error *error);
void intent_reader_free(IntentReader *reader);

// `arguments` is the call's, as an object. The input must have a rule.
Reading intent_read(IntentReader *shared, const GateInput *input, const Json *arguments);
void reading_free(Reading *reading);
