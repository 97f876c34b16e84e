#include "base/clock.h"
#include "schema/assertion.h"
#include "schema/validation.h"

// A step is about one keyword on one small value. The allowance grows with the value, so that only
// a schema that multiplies its work runs out.
enum {
    BASE_STEPS = 5 * 1000 * 1000,
    STEPS_PER_WEIGHT = 200,
    BYTES_PER_STEP = 16,
    MAX_DEPTH = 2048,
    PATTERN_DEADLINE_MS = 2000,
    WEIGHT_PER_MS = 200,
};

size_t validation_weight(const Json *value) {
    size_t weight = 1 + (value->key.length + value->text.length) / BYTES_PER_STEP;
    for (size_t i = 0; i < value->count; i++)
        weight += validation_weight(&value->items[i]);
    return weight;
}

bool visit_matches(Visit visit, const Pattern *pattern, Str text) {
    if (!visit_spend(visit, 1 + text.length / BYTES_PER_STEP))
        return false;
    const MatchResult result = pattern_match(pattern, text, 0, MATCH_VALID_TEXT).result;
    visit.run->undecided = result == MATCH_UNDECIDED || clock_steady_ms() > visit.run->deadline_ms;
    return result == MATCH_FOUND;
}

void visit_add_fault(Visit visit, FaultKind kind, char *message) {
    visit_spend(visit, 64 + strlen(message) / BYTES_PER_STEP);
    LIST_PUSH(*visit.faults, (Fault){kind, json_path_pointer(visit.path), message});
}

static char *explain(const Clause *clause, const Json *value) {
    Strings expected = {0};
    assertion_describe(clause, &expected);
    return assertion_message(&expected, value);
}

static bool check_assertion(Visit visit, const Clause *clause) {
    const Json *value = visit.path->value;
    const size_t compared = value->text.length + clause->value->text.length;
    const bool is_deep =
        value->count && (clause->keyword == KEY_CONST || clause->keyword == KEY_ENUM);
    if (!visit_spend(visit, is_deep ? validation_weight(value) : compared / BYTES_PER_STEP))
        return false;
    const bool holds = clause->keyword == KEY_PATTERN
                           ? visit_matches(visit, clause->patterns[0], value->text)
                           : assertion_holds(clause, value);
    return holds || VISIT_FAIL(visit, clause->keyword == KEY_TYPE ? FAULT_TYPE : FAULT_CONSTRAINT,
                               explain(clause, value));
}

static bool check_all(Visit visit, const Clause *clause) {
    bool valid = true;
    for (size_t i = 0; i < clause->count && visit_goes_on(visit, valid); i++)
        valid &= visit_node(visit, clause->schemas[i]);
    return valid;
}

static bool check_clause(Visit visit, const Node *node, const Clause *clause) {
    static Check *const checks[KEY_COUNT] = {
        [KEY_PREFIX_ITEMS] = check_items,
        [KEY_ITEMS] = check_items,
        [KEY_CONTAINS] = check_contains,
        [KEY_UNIQUE_ITEMS] = check_unique_items,
        [KEY_REQUIRED] = check_required,
        [KEY_PROPERTIES] = check_properties,
        [KEY_PATTERN_PROPERTIES] = check_pattern_properties,
        [KEY_ADDITIONAL_PROPERTIES] = check_additional_properties,
        [KEY_PROPERTY_NAMES] = check_property_names,
        [KEY_DEPENDENT_REQUIRED] = check_dependencies,
        [KEY_DEPENDENT_SCHEMAS] = check_dependencies,
        [KEY_DEPENDENCIES] = check_dependencies,
        [KEY_ANY_OF] = check_alternatives,
        [KEY_ONE_OF] = check_alternatives,
        [KEY_NOT] = check_not,
        [KEY_IF] = check_condition,
        [KEY_UNEVALUATED_ITEMS] = check_unevaluated,
        [KEY_UNEVALUATED_PROPERTIES] = check_unevaluated,
    };
    if (clause->keyword == KEY_REF || clause->keyword == KEY_ALL_OF)
        return check_all(visit, clause);
    Check *check = checks[clause->keyword];
    return check ? check(visit, node, clause) : check_assertion(visit, clause);
}

static bool check_clauses(Visit visit, const Node *node) {
    const unsigned type = 1U << visit.path->value->type;
    bool valid = true;
    for (size_t i = 0; i < node->clauses.count && visit_goes_on(visit, valid); i++) {
        const Clause *clause = &node->clauses.items[i];
        if (keywords[clause->keyword].applies_to & type)
            valid &= check_clause(visit, node, clause);
        // Of a value with the wrong type there is nothing more worth saying.
        if (!valid && clause->keyword == KEY_TYPE)
            break;
    }
    return valid;
}

bool visit_apart(Visit visit, const Node *node, bool (*check)(Visit, const Node *)) {
    const size_t count = visit.path->value->count;
    if (!visit_spend(visit, count / BYTES_PER_STEP))
        return false;
    bool *outer = visit.evaluated;
    visit.evaluated = xcalloc(count, sizeof(bool));
    const bool valid = check(visit, node);
    for (size_t i = 0; outer && (valid || visit.faults) && i < count; i++)
        outer[i] |= visit.evaluated[i];
    free(visit.evaluated);
    return valid;
}

bool visit_node(Visit visit, const Node *node) {
    Validation *run = visit.run;
    const Json *value = visit.path->value;
    run->undecided |= run->depth == MAX_DEPTH;
    if (!visit_spend(visit, 1 + node->clauses.count))
        return false;
    if (node_refuses_all(node))
        return VISIT_FAIL(visit, FAULT_EXTRA, xstrdup("no value is allowed here"));
    const Keyword rest =
        value->type == JSON_ARRAY ? KEY_UNEVALUATED_ITEMS : KEY_UNEVALUATED_PROPERTIES;
    run->depth++;
    const bool valid = value->count && node_clause(node, rest)
                           ? visit_apart(visit, node, check_clauses)
                           : check_clauses(visit, node);
    run->depth--;
    return valid;
}

Fit schema_fit(const Schema *schema, const Json *value, Faults *faults) {
    const size_t weight = validation_weight(value);
    const int64_t allowed_ms = PATTERN_DEADLINE_MS + (int64_t)(weight / WEIGHT_PER_MS);
    Validation run = {.steps_left = BASE_STEPS + STEPS_PER_WEIGHT * weight,
                      .deadline_ms = clock_steady_ms() + allowed_ms};
    const Visit visit = {.run = &run, .path = &(JsonPath){value, NULL}, .faults = faults};
    const bool valid = visit_node(visit, schema->nodes.items[0]);
    if (!run.undecided)
        return valid ? FIT_YES : FIT_NO;
    if (faults)
        faults_add(faults, FAULT_CONSTRAINT,
                   "the value could not be checked, as the schema takes too much work on it");
    return FIT_UNDECIDED;
}

bool schema_validate(const Schema *schema, const Json *value, Faults *faults) {
    return schema_fit(schema, value, faults) == FIT_YES;
}
