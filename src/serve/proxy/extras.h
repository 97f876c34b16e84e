// The fields of a server's reply that chaperone does not know. They are gathered from its events
// and passed on at the end, once they have been checked, as they could hold a copy of the text.
#pragma once

#include "base/buffer.h"
#include "guard/policy.h"

typedef enum { IN_REPLY, IN_CHOICE, IN_MESSAGE, IN_CALL, IN_USAGE } ExtraPlace;

typedef struct {
    ExtraPlace place;
    size_t call;   // its index, IN_CALL
    Buffer member; // {"key":value}, as the server wrote it
    size_t key_length;
} Extra;

// It starts zeroed.
typedef struct {
    LIST(Extra) all;
    size_t bytes;
    bool says_reasoning; // the server's field is "reasoning", not "reasoning_content"
} Extras;

void extras_take(Extras *extras, Str event);
// Drops those that are not JSON or hold something of the prompt, or with `trusts_text` unset, all
// that hold a string.
void extras_check(Extras *extras, const Policy *policy, Str typed, bool trusts_text);
// Appends the members, each after a comma.
void extras_write(const Extras *extras, ExtraPlace place, size_t call, Buffer *out);
// Leaves them empty and usable.
void extras_free(Extras *extras);
