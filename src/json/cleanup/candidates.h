// Finds the outermost values of a reply among its prose, fences and reasoning, in one pass.
#pragma once

#include "json/cleanup/cleanup.h"

enum { CANDIDATES_MAX = 100 };

typedef enum {
    CANDIDATE_WHOLE,
    CANDIDATE_INCIDENTAL, // whole, but in prose more likely a citation, check box or subscript
    CANDIDATE_FRAGMENT,   // whole, but plainly a piece of something larger
    CANDIDATE_DAMAGED,
    CANDIDATE_TEMPLATE, // damaged, with placeholders for data, as in {"age": <integer>}
} CandidateKind;

typedef struct {
    CandidateKind kind;
    size_t start, end;                 // in the reply
    size_t cleaned_start, cleaned_end; // in `cleaned`, if it is whole
    size_t prose_at;                   // where it stands in `prose`
    unsigned fixes;
    const char *problem; // counts only for a fragment or damage
    size_t problem_at;
} Candidate;

typedef struct {
    LIST(Candidate) all;
    Buffer cleaned;
    Buffer prose;    // what stands around the candidates, bar reasoning and fences
    unsigned fixes;  // for what stands around the candidates
    bool is_cut_off; // the reply ends inside a value or inside reasoning
    bool are_too_many;
} Candidates;

Candidates candidates_find(Str reply);
void candidates_free(Candidates *candidates);
