// What the user has allowed for the rest of a conversation.
#pragma once

#include "tools/action.h"

// Starts zeroed.
typedef struct {
    Strings folders; // from the workspace; "." is all of it
    Strings tools;
} Grants;

// What a grant for this call would allow, in words, for the caller to free. NULL if none can.
char *grants_describe(const Rule *rule, const Preview *preview);
void grants_add(Grants *grants, const Rule *rule, const Preview *preview);
bool grants_cover(const Grants *grants, const Rule *rule, const Preview *preview);
// Whether the tool may look all over the workspace, so that a wrong guess at a name is no offence.
bool grants_cover_anywhere(const Grants *grants, const Rule *rule);
void grants_free(Grants *grants);
