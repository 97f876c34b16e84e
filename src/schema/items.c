// The keywords that look into an array or an object.
#include "schema/assertion.h"
#include "schema/validation.h"

enum { NAME_BYTES = 80 };

static Json key_of(const Json *member) {
    return (Json){.type = JSON_STRING, .key = STR(""), .text = member->key};
}

static char *quote(const char *before, const Json *name, const char *after) {
    char *quoted = json_excerpt(name, NAME_BYTES);
    char *message = xformat("%s%s%s", before, quoted, after);
    free(quoted);
    return message;
}

static char *explain_extra(const JsonPath *path, const Node *holder) {
    if (path->parent->value->type == JSON_ARRAY)
        return xstrdup("unexpected item");
    const Clause *properties = node_clause(holder, KEY_PROPERTIES);
    const Json name = key_of(path->value);
    if (!properties || !properties->count || json_find(properties->value, name.text))
        return quote("unexpected field ", &name, "");
    Strings known = {0};
    for (size_t i = 0; i < properties->count; i++) {
        const Json field = key_of(&properties->value->items[i]);
        assertion_add_choice(&known, &field);
    }
    char *choices = assertion_choices(&known);
    char *advice = xformat("; expected %s", choices);
    char *message = quote("unexpected field ", &name, advice);
    free(advice);
    free(choices);
    return message;
}

static bool visit_item(Visit visit, size_t index, const Node *holder, const Node *schema) {
    const JsonPath path = {&visit.path->value->items[index], visit.path};
    const Visit inner = {.run = visit.run, .path = &path, .faults = visit.faults};
    if (visit.evaluated)
        visit.evaluated[index] = true;
    if (node_refuses_all(schema))
        return VISIT_FAIL(inner, FAULT_EXTRA, explain_extra(&path, holder));
    return visit_node(inner, schema);
}

bool check_items(Visit visit, const Node *node, const Clause *clause) {
    const Clause *prefix = node_clause(node, KEY_PREFIX_ITEMS);
    const size_t count = visit.path->value->count;
    const size_t split = prefix ? size_min(prefix->count, count) : 0;
    const bool is_prefix = clause == prefix;
    bool valid = true;
    for (size_t i = is_prefix ? 0 : split;
         i < (is_prefix ? split : count) && visit_goes_on(visit, valid); i++)
        valid &= visit_item(visit, i, node, clause->schemas[is_prefix ? i : 0]);
    return valid;
}

static char *explain_contains(const Clause *clause, size_t found, size_t least, size_t most) {
    char *schema = json_excerpt(clause->value, 200);
    char *message =
        xformat("expected at %s %zu of the items to fit %s, got %zu",
                found < least ? "least" : "most", found < least ? least : most, schema, found);
    free(schema);
    return message;
}

bool check_contains(Visit visit, const Node *node, const Clause *clause) {
    const Json *array = visit.path->value;
    size_t found = 0;
    for (size_t i = 0; i < array->count && !visit.run->undecided; i++) {
        const Visit quiet = {.run = visit.run, .path = &(JsonPath){&array->items[i], visit.path}};
        const bool fits = visit_node(quiet, clause->schemas[0]);
        found += fits;
        if (fits && visit.evaluated)
            visit.evaluated[i] = true;
    }
    const Clause *lower = node_clause(node, KEY_MIN_CONTAINS);
    const Clause *upper = node_clause(node, KEY_MAX_CONTAINS);
    const size_t least = lower ? lower->limit : 1;
    const size_t most = upper ? upper->limit : SIZE_MAX;
    return (found >= least && found <= most) ||
           VISIT_FAIL(visit, FAULT_CONSTRAINT, explain_contains(clause, found, least, most));
}

bool check_unique_items(Visit visit, const Node *node, const Clause *clause) {
    enum { SORTING_STEPS = 8 };
    (void)node;
    const Json *array = visit.path->value;
    if (!clause->value->boolean || !visit_spend(visit, SORTING_STEPS * validation_weight(array)))
        return true;
    const Json **sorted = xcalloc(array->count, sizeof(const Json *));
    for (size_t i = 0; i < array->count; i++)
        sorted[i] = &array->items[i];
    qsort((void *)sorted, array->count, sizeof(const Json *), keyword_compare_values);
    const Json *repeated = NULL;
    for (size_t i = 1; i < array->count && !repeated; i++)
        repeated = json_equal(sorted[i - 1], sorted[i]) ? sorted[i - 1] : NULL;
    free((void *)sorted);
    return !repeated ||
           VISIT_FAIL(visit, FAULT_CONSTRAINT,
                      quote("expected unique items, got ", repeated, " more than once"));
}

bool check_unevaluated(Visit visit, const Node *node, const Clause *clause) {
    bool valid = true;
    for (size_t i = 0; i < visit.path->value->count && visit_goes_on(visit, valid); i++)
        if (!visit.evaluated[i])
            valid &= visit_item(visit, i, node, clause->schemas[0]);
    return valid;
}

// Fields mostly come in the schema's order, so the same position is tried first.
static const Json *look_up(Visit visit, const Json *object, Str key, size_t position) {
    if (!visit_spend(visit, 1 + key.length / 64))
        return NULL;
    const bool is_there = position < object->count && str_equal(object->items[position].key, key);
    return is_there ? &object->items[position] : json_find(object, key);
}

static bool has_all(Visit visit, const Json *names) {
    bool valid = true;
    for (size_t i = 0; i < names->count && visit_goes_on(visit, valid); i++)
        if (!look_up(visit, visit.path->value, names->items[i].text, i))
            valid = VISIT_FAIL(visit, FAULT_MISSING,
                               quote("the required field ", &names->items[i], " is missing"));
    return valid;
}

bool check_required(Visit visit, const Node *node, const Clause *clause) {
    (void)node;
    return has_all(visit, clause->value);
}

bool check_dependencies(Visit visit, const Node *node, const Clause *clause) {
    (void)node;
    bool valid = true;
    for (size_t i = 0; i < clause->count && visit_goes_on(visit, valid); i++) {
        const Json *dependency = &clause->value->items[i];
        if (look_up(visit, visit.path->value, dependency->key, i))
            valid &= clause->schemas[i] ? visit_node(visit, clause->schemas[i])
                                        : has_all(visit, dependency);
    }
    return valid;
}

bool check_properties(Visit visit, const Node *node, const Clause *clause) {
    const Json *object = visit.path->value;
    bool valid = true;
    // Nested values come last: in a recursive union, a tag rules a branch out before they are read.
    for (int nested = 0; nested <= 1; nested++) {
        for (size_t i = 0; i < object->count && visit_goes_on(visit, valid); i++) {
            if ((object->items[i].count > 0) != nested)
                continue;
            const Json *property = look_up(visit, clause->value, object->items[i].key, i);
            if (property)
                valid &=
                    visit_item(visit, i, node, clause->schemas[property - clause->value->items]);
        }
    }
    return valid;
}

bool check_pattern_properties(Visit visit, const Node *node, const Clause *clause) {
    const Json *object = visit.path->value;
    bool valid = true;
    for (size_t i = 0; i < object->count && visit_spend(visit, 1); i++)
        for (size_t j = 0; j < clause->count && visit_goes_on(visit, valid); j++)
            if (visit_matches(visit, clause->patterns[j], object->items[i].key))
                valid &= visit_item(visit, i, node, clause->schemas[j]);
    return valid;
}

bool check_additional_properties(Visit visit, const Node *node, const Clause *clause) {
    const Json *object = visit.path->value;
    const Clause *named = node_clause(node, KEY_PROPERTIES);
    const Clause *patterned = node_clause(node, KEY_PATTERN_PROPERTIES);
    bool valid = true;
    for (size_t i = 0; i < object->count && visit_goes_on(visit, valid); i++) {
        const Str key = object->items[i].key;
        bool is_known = named && look_up(visit, named->value, key, i);
        for (size_t j = 0; !is_known && patterned && j < patterned->count; j++)
            is_known = visit_matches(visit, patterned->patterns[j], key);
        if (!is_known)
            valid &= visit_item(visit, i, node, clause->schemas[0]);
    }
    return valid;
}

bool check_property_names(Visit visit, const Node *node, const Clause *clause) {
    (void)node;
    const Json *object = visit.path->value;
    bool valid = true;
    for (size_t i = 0; i < object->count && visit_goes_on(visit, valid); i++) {
        Json name = key_of(&object->items[i]);
        name.key = name.text;
        const size_t before = visit.faults ? visit.faults->count : 0;
        valid &= visit_node((Visit){visit.run, &(JsonPath){&name, visit.path}, visit.faults, NULL},
                            clause->schemas[0]);
        for (size_t j = before; visit.faults && j < visit.faults->count; j++) {
            Fault *fault = &visit.faults->items[j];
            char *message = xformat("as the name of a field, %s", fault->message);
            free(fault->message);
            fault->message = message;
        }
    }
    return valid;
}
