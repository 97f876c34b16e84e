// The grammar of the one clause that asks for a call. Its openers ("please", "could you") have
// been passed already.
//
//   request = verb [gap tail] objects closer*      delete a.txt; fix the typo in main.c
//           | verb [thing] link objects closer*    send the report to ann@example.com
//           | objects closer* verb completion*     (bitte) a.txt löschen; (把) a.txt 删除
//           | verb [thing] closer*                 check the tide, for a call with no arguments
//   objects = object (("," | and) object)*         every value among them
//           | pronoun                              if what came before was about the value
//   object  = (filler | quality | noun)* (value | another name) noun*
#pragma once

#include "guard/gate/keyword.h"
#include "guard/gate/typed.h"

enum { REQUEST_VALUE_LIMIT = 64 };

#define DESCRIBING (CLASS(FILLER) | CLASS(QUALITY) | CLASS(NOUN))

// What a message would have to ask for.
typedef struct {
    const Keywords *keywords;
    const Value *values; // at most REQUEST_VALUE_LIMIT
    size_t value_count;
    bool has_content; // the call has other arguments too, such as a mail's body
} Wanted;

typedef struct {
    const Word *verb, *verb_end, *end;
} Request;

// `opening` has the classes of the openers before `word`. With `has_subject`, "it" is the value.
bool request_read(const Wanted *wanted, const Word *word, Classes opening, bool has_subject,
                  Request *request);
