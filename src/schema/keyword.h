// The compiled form of a schema: what compile.c makes and validate.c walks.
#pragma once

#include "base/pattern.h"
#include "schema/schema.h"
#include "schema/string_format.h"
#include "json/path.h"

// In the order of checking: cheap ones first, and last those that depend on all the others.
typedef enum {
    KEY_TYPE,
    KEY_CONST,
    KEY_ENUM,
    KEY_MINIMUM,
    KEY_MAXIMUM,
    KEY_EXCLUSIVE_MINIMUM,
    KEY_EXCLUSIVE_MAXIMUM,
    KEY_MULTIPLE_OF,
    KEY_MIN_LENGTH,
    KEY_MAX_LENGTH,
    KEY_FORMAT,
    KEY_PATTERN,
    KEY_MIN_ITEMS,
    KEY_MAX_ITEMS,
    KEY_PREFIX_ITEMS,
    KEY_ITEMS,
    KEY_ADDITIONAL_ITEMS,
    KEY_CONTAINS,
    KEY_MIN_CONTAINS,
    KEY_MAX_CONTAINS,
    KEY_UNIQUE_ITEMS,
    KEY_REQUIRED,
    KEY_MIN_PROPERTIES,
    KEY_MAX_PROPERTIES,
    KEY_PROPERTIES,
    KEY_PATTERN_PROPERTIES,
    KEY_ADDITIONAL_PROPERTIES,
    KEY_PROPERTY_NAMES,
    KEY_DEPENDENT_REQUIRED,
    KEY_DEPENDENT_SCHEMAS,
    KEY_DEPENDENCIES,
    KEY_REF,
    KEY_ALL_OF,
    KEY_ANY_OF,
    KEY_ONE_OF,
    KEY_NOT,
    KEY_IF,
    KEY_THEN,
    KEY_ELSE,
    KEY_UNEVALUATED_ITEMS,
    KEY_UNEVALUATED_PROPERTIES,
    KEY_DEFS,
    KEY_DEFINITIONS,
    KEY_COUNT,
} Keyword;

// What a keyword's value must be.
typedef enum {
    SHAPE_ANY,
    SHAPE_BOOLEAN,
    SHAPE_NUMBER,
    SHAPE_DIVISOR,
    SHAPE_COUNT,
    SHAPE_TYPES,
    SHAPE_VALUES,
    SHAPE_NAMES,
    SHAPE_FORMAT,
    SHAPE_PATTERN,
    SHAPE_REFERENCE,
    SHAPE_SCHEMA,
    SHAPE_SCHEMA_LIST,
    SHAPE_SCHEMA_MAP,
    SHAPE_PATTERN_MAP,
    SHAPE_DEPENDENCY_MAP, // each member is a list of names or a schema
} Shape;

// A set of types has the bit 1 << JsonType for each, and this one.
enum { TYPE_INTEGER = 1 << (JSON_OBJECT + 1), TYPE_ANY = TYPE_INTEGER - 1 };
// Beside TYPE_INTEGER: as in draft-04, 1.0 is none.
enum { TYPE_NO_FRACTION = TYPE_INTEGER << 1 };

typedef struct {
    const char *name;
    Shape shape;
    unsigned applies_to; // a set of types; 0 if only another keyword reads it
    bool in_place;       // its schemas see the same value, so a circle of these never ends
} KeywordInfo;

extern const KeywordInfo keywords[KEY_COUNT];

typedef struct Node Node;

// One keyword of one schema.
typedef struct {
    Keyword keyword;
    const Json *value;
    Node **schemas;      // one, or one for each of the value's items; NULL for a list of names
    Pattern **patterns;  // likewise
    size_t count;        // of either
    const Json **sorted; // an enum's items
    const StringFormat *format; // or NULL
    size_t limit;               // a count, or a set of types
} Clause;

struct Node {
    const Json *source;
    LIST(Clause) clauses; // in the order of Keyword
    const Node *resource; // the nearest schema with an `$id`, or the root
    char *uri;            // if it is a resource
    Node *next_in_bucket;
    enum { NODE_UNSEEN, NODE_ON_PATH, NODE_FINITE } search;
};

struct Schema {
    JsonDocument *document;
    LIST(Node *) nodes; // the root is the first
};

// KEY_COUNT for any other name.
Keyword keyword_find(Str name);
// The bit of a type's name, or 0.
unsigned keyword_type(Str name);
// Adds words such as "an integer" for each type in the set.
void keyword_describe_types(unsigned types, Strings *words);
// For qsort and bsearch on an array of `const Json *`.
int keyword_compare_values(const void *a, const void *b);

static inline const Clause *node_clause(const Node *node, Keyword keyword) {
    for (size_t i = 0; i < node->clauses.count; i++)
        if (node->clauses.items[i].keyword == keyword)
            return &node->clauses.items[i];
    return NULL;
}

static inline bool node_refuses_all(const Node *node) {
    return node->source->type == JSON_BOOLEAN && !node->source->boolean;
}
