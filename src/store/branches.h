// A conversation is a tree of messages. The current branch is those that are not retracted.
#pragma once

#include "store/conversations.h"

// Valid only during the visit.
typedef struct {
    RowId last; // its last message, which names it
    int64_t time;
    bool is_current;
    size_t parting_turn; // in which it leaves the current branch, from 1
    // The first turn that it shares with no other branch. Either text may be NULL.
    size_t turn;
    const char *question, *reply;
} Branch;

typedef bool BranchVisitor(void *context, const Branch *branch);

// Oldest first. A reply that was cut off and then continued is no branch of its own.
bool branches_list(Store *store, RowId conversation, BranchVisitor *visit, void *context,
                   Error *error);
// Makes the branch that ends in `last` the current one.
bool branch_switch(Store *store, RowId conversation, RowId last, Error *error);
// The newest branch with a message that matches the search. `*last` is 0 if there is none, or if
// the current branch has a match.
bool branch_find(Store *store, RowId conversation, const char *search, RowId *last, Error *error);
