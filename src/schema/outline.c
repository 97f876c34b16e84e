// A schema in plain words. Shown JSON Schema itself, a small model tends to copy it.
#include "schema/assertion.h"

#define MAX_OUTLINE_BYTES (32 * KIB)
enum { MAX_NESTING = 12, MAX_NODES = 2000 };

// What stands on a field's own line, and the lines of the fields inside it.
typedef struct {
    Buffer words, lines;
    size_t *nodes_left;
} Outline;

static bool outline_node(Outline *out, const Node *node, size_t indent, size_t depth);

static void add_phrase(Outline *out, const char *phrase) {
    const bool runs_on = !out->words.length || str_ends(buffer_str(&out->words), STR(" "));
    buffer_addf(&out->words, "%s%s", runs_on ? "" : ", ", phrase);
}

static bool outline_assertion(Outline *out, const Clause *clause) {
    Strings expected = {0};
    assertion_describe(clause, &expected);
    const bool is_whole = assertion_is_whole(clause, &expected);
    char *phrase = assertion_choices(&expected);
    add_phrase(out, phrase);
    free(phrase);
    return is_whole;
}

// "a string" adds nothing to "an email address" or to a list of strings to choose from.
static bool type_is_implied(const Node *node, const Clause *type) {
    const Clause *choices = node_clause(node, KEY_ENUM);
    for (size_t i = 0; choices && i < choices->value->count; i++)
        if (!assertion_holds(type, &choices->value->items[i]))
            return false;
    return choices || (type->limit == 1U << JSON_STRING && node_clause(node, KEY_FORMAT));
}

static bool is_required(const Node *node, Str name) {
    const Clause *required = node_clause(node, KEY_REQUIRED);
    for (size_t i = 0; required && i < required->value->count; i++)
        if (str_equal(required->value->items[i].text, name))
            return true;
    return false;
}

static Outline outline_make(size_t *nodes_left) {
    return (Outline){buffer_make(MAX_OUTLINE_BYTES), buffer_make(MAX_OUTLINE_BYTES), nodes_left};
}

// Frees the outline. False if any of it was lost.
static bool outline_move(Buffer *out, Outline *outline) {
    const bool is_whole =
        !outline->words.overflowed && !outline->lines.overflowed &&
        buffer_add(out, buffer_str(&outline->words)) &&
        buffer_add(out, outline->lines.length ? STR(", with these fields:") : STR("")) &&
        buffer_add(out, buffer_str(&outline->lines));
    buffer_free(&outline->words);
    buffer_free(&outline->lines);
    return is_whole;
}

static bool outline_fields(Outline *out, const Node *node, const Clause *fields, size_t indent,
                           size_t depth) {
    bool is_whole = !out->lines.length; // two sets of fields would run together
    for (size_t i = 0; is_whole && i < fields->count; i++) {
        const Str name = fields->value->items[i].key;
        buffer_addf(&out->lines, "\n%*s- ", (int)indent, "");
        json_write_string(&out->lines, name);
        buffer_add(&out->lines, is_required(node, name) ? STR(": ") : STR(" (optional): "));
        Outline field = outline_make(out->nodes_left);
        is_whole = outline_node(&field, fields->schemas[i], indent + 2, depth + 1);
        is_whole &= outline_move(&out->lines, &field);
    }
    return is_whole;
}

static bool lists_only_fields(const Node *node, const Json *names) {
    const Clause *fields = node_clause(node, KEY_PROPERTIES);
    for (size_t i = 0; i < names->count; i++)
        if (!fields || !json_find(fields->value, names->items[i].text))
            return false;
    return true;
}

static bool outline_clause(Outline *out, const Node *node, const Clause *clause, size_t indent,
                           size_t depth) {
    switch (clause->keyword) {
    case KEY_TYPE:
        return type_is_implied(node, clause) || outline_assertion(out, clause);
    case KEY_FORMAT:
        return clause->format && outline_assertion(out, clause);
    case KEY_ITEMS:
        buffer_add(&out->words, STR(" (each item "));
        return outline_node(out, clause->schemas[0], indent, depth + 1) &&
               buffer_add_char(&out->words, ')');
    case KEY_REQUIRED:
        return lists_only_fields(node, clause->value);
    case KEY_PROPERTIES:
        return outline_fields(out, node, clause, indent, depth);
    case KEY_ADDITIONAL_PROPERTIES:
        return clause->value->type == JSON_BOOLEAN;
    case KEY_REF:
    case KEY_ALL_OF:
    case KEY_ANY_OF:
        for (size_t i = 0; i < clause->count; i++) {
            buffer_add(&out->words, i && clause->keyword == KEY_ANY_OF ? STR(", or ") : STR(""));
            if (!outline_node(out, clause->schemas[i], indent, depth + 1))
                return false;
        }
        return true;
    case KEY_DEFS:
    case KEY_DEFINITIONS:
        return true;
    default:
        return clause->keyword <= KEY_MAX_ITEMS && outline_assertion(out, clause);
    }
}

static bool outline_node(Outline *out, const Node *node, size_t indent, size_t depth) {
    if (depth > MAX_NESTING || !*out->nodes_left || node_refuses_all(node) ||
        json_get(node->source, "examples"))
        return false;
    --*out->nodes_left;
    const size_t start = out->words.length;
    for (size_t i = 0; i < node->clauses.count; i++)
        if (!outline_clause(out, node, &node->clauses.items[i], indent, depth))
            return false;
    if (out->words.length == start)
        add_phrase(out, node_clause(node, KEY_PROPERTIES) ? "an object" : "any value");
    const char *description = json_get_string(node->source, "description");
    if (description)
        buffer_addf(&out->words, " (%s)", description);
    return true;
}

char *schema_outline(const Schema *schema) {
    size_t nodes_left = MAX_NODES;
    Outline outline = outline_make(&nodes_left);
    Buffer text = buffer_make(BUFFER_DERIVED);
    const bool is_said = outline_node(&outline, schema->nodes.items[0], 0, 0);
    if (outline_move(&text, &outline) && is_said)
        return buffer_take(&text);
    buffer_free(&text);
    return NULL;
}
