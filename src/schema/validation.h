// One run of a schema over a value. validate.c walks the schema, items.c goes into arrays and
// objects, and choice.c weighs alternatives.
#pragma once

#include "schema/keyword.h"

typedef struct {
    size_t steps_left, depth;
    int64_t deadline_ms; // for patterns, whose steps cannot be counted here
    bool undecided;      // a limit was hit, and no answer since then means anything
} Validation;

// One value on its way through one schema.
typedef struct {
    Validation *run;
    const JsonPath *path;
    Faults *faults;  // NULL if only the answer matters
    bool *evaluated; // a mark for each of the value's items; NULL unless `unevaluated*` will ask
} Visit;

bool visit_node(Visit visit, const Node *node);
// Runs `check` with marks of its own, which count for `visit` unless it fails quietly.
bool visit_apart(Visit visit, const Node *node, bool (*check)(Visit, const Node *));
// The steps that it takes to read all of a value.
size_t validation_weight(const Json *value);
bool visit_matches(Visit visit, const Pattern *pattern, Str text);

// False once the run is undecided.
static inline bool visit_spend(Visit visit, size_t steps) {
    Validation *run = visit.run;
    run->undecided |= steps > run->steps_left;
    run->steps_left -= size_min(steps, run->steps_left);
    return !run->undecided;
}

static inline bool visit_wants_faults(Visit visit) {
    return visit.faults && visit.faults->count < SCHEMA_MAX_FAULTS && !visit.run->undecided;
}

// Whether to look further: after a failure, that only serves to list more faults.
static inline bool visit_goes_on(Visit visit, bool valid) {
    return valid || visit_wants_faults(visit);
}

// Takes `message`.
void visit_add_fault(Visit visit, FaultKind kind, char *message);
// False. The message is made only if it is wanted.
#define VISIT_FAIL(visit, kind, message)                                                           \
    (visit_wants_faults(visit) ? visit_add_fault(visit, kind, message) : (void)0, false)

// Each checks one keyword of `node`.
typedef bool Check(Visit visit, const Node *node, const Clause *clause);

Check check_items, check_contains, check_unique_items, check_unevaluated;
Check check_required, check_dependencies, check_properties, check_pattern_properties;
Check check_additional_properties, check_property_names;
Check check_alternatives, check_not, check_condition;
