// The clauses around a request, for the grammar in message.h.
#pragma once

#include "guard/gate/request.h"

#define NOT_NOW (CLASS(CONDITION) | CLASS(LATER) | CLASS(RESTART))

typedef struct {
    const Word *first, *end;
    Classes classes; // of all its words
} Clause;

// From `first`, which is not the end, up to a mark or a word of the classes `ends`.
Clause clause_until(const Word *first, Classes ends);

static inline bool clause_has(Clause clause, Classes any) {
    return (clause.classes & any) != 0;
}

bool clause_has_value(const Wanted *wanted, Clause clause);
// "It is stale", "I don't need it". In "the old advice", "old" is no reason.
bool clause_gives_reason(Clause clause);
// It spares something else: "but keep b.txt", not "but keep it".
bool clause_is_contrast(const Wanted *wanted, Clause clause);
// Whether another order starts at the word.
bool clause_starts_step(const Wanted *wanted, const Word *word);
