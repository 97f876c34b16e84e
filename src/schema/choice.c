// The keywords that try schemas out: anyOf, oneOf, not and if.
#include "base/text.h"
#include "schema/assertion.h"
#include "schema/validation.h"

enum { EXPLAINED_ALTERNATIVES = 4, EXPLANATION_BYTES = 400, LOOK_AHEAD = 8 };

static bool fits(Visit visit, const Node *node) {
    visit.faults = NULL;
    return visit.evaluated ? visit_apart(visit, node, visit_node) : visit_node(visit, node);
}

// Why an alternative was plainly not the one meant: the value's type, or a tag such as "kind".
typedef struct {
    const Clause *clause; // NULL if it may have been meant
    const Json *value;
} Mismatch;

static Mismatch find_mismatch(Visit visit, const Node *node, const Json *value, size_t depth) {
    const bool is_member = value != visit.path->value;
    Mismatch found = {0};
    for (size_t i = 0; i < node->clauses.count && !found.clause && visit_spend(visit, 1); i++) {
        const Clause *clause = &node->clauses.items[i];
        const Keyword keyword = clause->keyword;
        if (keyword == KEY_CONST || keyword == KEY_ENUM || (keyword == KEY_TYPE && !is_member)) {
            if (visit_spend(visit, validation_weight(value)) && !assertion_holds(clause, value))
                found = (Mismatch){clause, value};
        } else if ((keyword == KEY_REF || keyword == KEY_ALL_OF) && depth < LOOK_AHEAD) {
            for (size_t j = 0; j < clause->count && !found.clause; j++)
                found = find_mismatch(visit, clause->schemas[j], value, depth + 1);
        } else if (keyword == KEY_PROPERTIES && !is_member && visit_spend(visit, clause->count)) {
            for (size_t j = 0; j < clause->count && !found.clause; j++) {
                const Json *tag = json_find(value, clause->value->items[j].key);
                if (tag && !tag->count)
                    found = find_mismatch(visit, clause->schemas[j], tag, depth + 1);
            }
        }
    }
    return found;
}

// Every alternative is ruled out, so this lists what they would take in the deepest such place.
static void explain_mismatches(Visit visit, const Mismatch *mismatches, size_t count) {
    const Json *culprit = visit.path->value;
    for (size_t i = 0; i < count && culprit == visit.path->value; i++)
        culprit = mismatches[i].clause ? mismatches[i].value : culprit;
    Strings expected = {0};
    FaultKind kind = FAULT_TYPE;
    for (size_t i = 0; i < count; i++) {
        if (mismatches[i].clause && mismatches[i].value == culprit) {
            assertion_describe(mismatches[i].clause, &expected);
            kind = mismatches[i].clause->keyword == KEY_TYPE ? kind : FAULT_CONSTRAINT;
        }
    }
    const JsonPath member = {culprit, visit.path};
    if (culprit != visit.path->value)
        visit.path = &member;
    visit_add_fault(visit, kind, assertion_message(&expected, culprit));
}

static void explain_several(Visit visit, const Node *const *meant, size_t count) {
    Buffer message = buffer_make(BUFFER_DERIVED);
    buffer_add(&message, STR("fits none of the alternatives:"));
    FaultKind kind = FAULT_CONSTRAINT;
    for (size_t i = 0; i < count; i++) {
        Faults faults = {0};
        visit_node((Visit){visit.run, &(JsonPath){visit.path->value, NULL}, &faults, NULL},
                   meant[i]);
        char *reasons = faults_join(&faults, ", and ");
        buffer_addf(&message, "%s (%zu) %.*s", i ? "; or" : "", i + 1,
                    STR_ARGS(text_head(str(reasons), EXPLANATION_BYTES)));
        kind = i == 0 && faults.count ? faults.items[0].kind : kind;
        free(reasons);
        faults_free(&faults);
    }
    visit_add_fault(visit, kind == FAULT_EXTRA ? FAULT_CONSTRAINT : kind, buffer_take(&message));
}

static void explain_none(Visit visit, const Clause *clause) {
    Mismatch *mismatches = xcalloc(clause->count, sizeof *mismatches);
    const Node *meant[EXPLAINED_ALTERNATIVES];
    size_t count = 0;
    for (size_t i = 0; i < clause->count && count < COUNT(meant); i++) {
        mismatches[i] = find_mismatch(visit, clause->schemas[i], visit.path->value, 0);
        if (!mismatches[i].clause && !node_refuses_all(clause->schemas[i]))
            meant[count++] = clause->schemas[i];
    }
    if (count == 0)
        explain_mismatches(visit, mismatches, clause->count);
    else if (count == 1)
        visit_node(visit, meant[0]);
    else
        explain_several(visit, meant, count);
    free(mismatches);
}

bool check_alternatives(Visit visit, const Node *node, const Clause *clause) {
    (void)node;
    // Each alternative of anyOf that fits leaves marks, so with marks all must be tried.
    size_t enough = visit.evaluated ? SIZE_MAX : 1;
    if (clause->keyword == KEY_ONE_OF)
        enough = 2;
    size_t fitting = 0;
    for (size_t i = 0; i < clause->count && fitting < enough && !visit.run->undecided; i++)
        fitting += fits(visit, clause->schemas[i]);
    if (fitting > 1 && clause->keyword == KEY_ONE_OF)
        return VISIT_FAIL(visit, FAULT_CONSTRAINT,
                          xstrdup("expected exactly one alternative of oneOf to fit, but two do"));
    if (!fitting && visit_wants_faults(visit))
        explain_none(visit, clause);
    return fitting > 0;
}

static char *explain_not(const Clause *clause, const Json *value) {
    Strings expected = {0};
    char *schema = json_excerpt(clause->value, EXPLANATION_BYTES);
    strings_addf(&expected, "a value that does not fit %s", schema);
    free(schema);
    return assertion_message(&expected, value);
}

bool check_not(Visit visit, const Node *node, const Clause *clause) {
    (void)node;
    visit.evaluated = NULL;
    return !fits(visit, clause->schemas[0]) ||
           VISIT_FAIL(visit, FAULT_CONSTRAINT, explain_not(clause, visit.path->value));
}

bool check_condition(Visit visit, const Node *node, const Clause *clause) {
    const Clause *branch = node_clause(node, fits(visit, clause->schemas[0]) ? KEY_THEN : KEY_ELSE);
    return !branch || visit_node(visit, branch->schemas[0]);
}
