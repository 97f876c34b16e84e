// The tags that set a model's reasoning apart from its answer.
#pragma once

#include "base/markup.h"
#include "guard/scan/lookahead.h"

// Tags of one style open and close each other. Those of `markups` follow THINKING_TAGS.
typedef size_t ThinkingStyle;
enum { THINKING_NONE, THINKING_HARMONY, THINKING_TAGS };

typedef enum {
    TAG_NONE,
    TAG_OPEN,
    TAG_CLOSE,
    TAG_WRAPPER, // before or after the answer
    TAG_FINAL,   // harmony's header of the answer
    TAG_CALL,    // harmony's header of a call to `recipient`
} TagKind;

typedef struct {
    TagKind kind;
    ThinkingStyle style;
    Str recipient;
} Tag;

// Moves past the tag at the place, if there is one.
Tag thinking_take_tag(Lookahead *scan);
bool thinking_has_tag(Str text);
