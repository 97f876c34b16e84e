// Checks a schema and turns it into nodes, with every reference resolved.
#include "schema/keyword.h"
#include "schema/pattern.h"
#include "schema/uri.h"
#include "json/decimal.h"

enum { MAX_NAMES = 8192, MAX_URI_BYTES = 2048, MAX_PATTERNS = 4096, MAX_CHAIN = 256 };

typedef struct {
    const Node *resource;
    Str name; // an anchor, or empty for the resource itself
    Node *node;
} Name;

typedef enum { DRAFT_04, DRAFT_06, DRAFT_07, DRAFT_LATEST } Draft;

typedef struct {
    Schema *schema;
    Draft draft;
    Node **buckets; // the nodes by their source, for references to find
    size_t bucket_count, patterns;
    LIST(Name) names;
    Error *error;
} Compiler;

// Takes `problem`.
static bool refuse(const Compiler *compiler, const JsonPath *path, char *problem) {
    char *pointer = json_path_pointer(path);
    error_set(compiler->error, "bad schema%s%s: %s", *pointer ? " at " : "", pointer, problem);
    free(pointer);
    free(problem);
    return false;
}

static bool expect(const Compiler *compiler, const JsonPath *path, bool holds, const char *wanted) {
    if (holds)
        return true;
    char *found = json_excerpt(path->value, 60);
    refuse(compiler, path, xformat("expected %s, got %s", wanted, found));
    free(found);
    return false;
}

static Node **bucket_of(const Compiler *compiler, const Json *source) {
    return &compiler->buckets[(uintptr_t)source / sizeof *source % compiler->bucket_count];
}

static Node *node_of(const Compiler *compiler, const Json *source) {
    Node *node = *bucket_of(compiler, source);
    while (node && node->source != source)
        node = node->next_in_bucket;
    return node;
}

// Real schemas often use a name twice, which matters only if a $ref uses it: these then find none.
static Node *find_anchor(const Compiler *compiler, const Node *resource, Str anchor) {
    Node *found = NULL;
    for (size_t i = 0; i < compiler->names.count; i++) {
        const Name *name = &compiler->names.items[i];
        if (name->resource != resource || !str_equal(name->name, anchor))
            continue;
        if (found && found != name->node)
            return NULL;
        found = name->node;
    }
    return found;
}

static Node *find_resource(const Compiler *compiler, const char *uri) {
    Node *found = NULL;
    for (size_t i = 0; i < compiler->names.count; i++) {
        Node *node = compiler->names.items[i].node;
        if (!node->uri || strcmp(node->uri, uri) != 0)
            continue;
        if (found && found != node)
            return NULL;
        found = node;
    }
    return found;
}

static bool add_name(Compiler *compiler, const JsonPath *path, Node *node, Str name) {
    if (compiler->names.count == MAX_NAMES)
        return refuse(compiler, path, xformat("more than %d ids and anchors", MAX_NAMES));
    LIST_PUSH(compiler->names, (Name){node->resource, name, node});
    return true;
}

static Str split_fragment(Str *uri) {
    const size_t mark = size_min(str_find(*uri, STR("#")), uri->length);
    const Str fragment = str_from(*uri, mark + 1);
    *uri = str_slice(*uri, 0, mark);
    return fragment;
}

// Before 2019, a $ref stands for its whole schema.
static bool is_only_reference(const Compiler *compiler, const Node *node) {
    return compiler->draft < DRAFT_LATEST && json_get(node->source, "$ref");
}

static bool read_id(Compiler *compiler, const JsonPath *path, Node *node) {
    const Json *id = json_get(node->source, compiler->draft == DRAFT_04 ? "id" : "$id");
    if ((compiler->draft == DRAFT_04 && !json_get_string(node->source, "id")) ||
        (is_only_reference(compiler, node) && node->resource))
        id = NULL;
    const JsonPath *at = id ? &(JsonPath){id, path} : path;
    if (id && !expect(compiler, at, id->type == JSON_STRING, "a URI"))
        return false;
    Str uri = id ? id->text : STR("");
    const Str anchor = split_fragment(&uri); // as draft-07 writes one
    if (uri.length || !node->resource) {
        node->uri = uri_resolve(node->resource ? str(node->resource->uri) : STR("schema:/"), uri);
        node->resource = node;
        if (!expect(compiler, at, strlen(node->uri) <= MAX_URI_BYTES, "a shorter URI") ||
            !add_name(compiler, at, node, STR("")))
            return false;
    }
    return !anchor.length || add_name(compiler, at, node, anchor);
}

// A member that starts with $ and is no keyword for checking.
static bool read_directive(Compiler *compiler, const JsonPath *path, Node *node) {
    const Json *member = path->value;
    const bool is_text = member->type == JSON_STRING && member->text.length;
    if (str_is(member->key, "$anchor") || str_is(member->key, "$dynamicAnchor"))
        return expect(compiler, path, is_text, "a name") &&
               add_name(compiler, path, node, member->text);
    if (str_is(member->key, "$schema"))
        return expect(compiler, path, str_contains(member->text, STR("//json-schema.org/")),
                      "a draft from json-schema.org, as other dialects are not supported");
    if (str_is(member->key, "$dynamicRef") || str_is(member->key, "$recursiveRef"))
        return refuse(compiler, path, xstrdup("this keyword is not supported; use $ref"));
    return true;
}

static Node *compile_node(Compiler *compiler, const JsonPath *path, const Node *resource);

static bool compile_types(const Compiler *compiler, const JsonPath *path, Clause *clause) {
    const Json *value = path->value;
    const bool is_list = value->type == JSON_ARRAY && value->count;
    for (size_t i = 0; i < (is_list ? value->count : 1); i++) {
        const unsigned type = keyword_type(is_list ? value->items[i].text : value->text);
        if (!expect(compiler, path, type != 0,
                    "string, integer, number, boolean, object, array or null"))
            return false;
        clause->limit |= type | (compiler->draft == DRAFT_04 ? TYPE_NO_FRACTION : 0);
    }
    return true;
}

static bool compile_count(const Compiler *compiler, const JsonPath *path, Clause *clause) {
    const Str number = path->value->text;
    if (!expect(compiler, path,
                path->value->type == JSON_NUMBER && decimal_is_integer(number) &&
                    decimal_compare(number, STR("0")) >= 0,
                "a count"))
        return false;
    clause->limit = decimal_to_size(number);
    return true;
}

static bool compile_values(const Compiler *compiler, const JsonPath *path, Clause *clause) {
    const Json *list = path->value;
    if (!expect(compiler, path, list->type == JSON_ARRAY, "an array"))
        return false;
    clause->sorted = xcalloc(list->count, sizeof(const Json *));
    for (size_t i = 0; i < list->count; i++)
        clause->sorted[i] = &list->items[i];
    qsort((void *)clause->sorted, list->count, sizeof(const Json *), keyword_compare_values);
    return true;
}

static bool check_names(const Compiler *compiler, const JsonPath *path) {
    bool are_names = path->value->type == JSON_ARRAY;
    for (size_t i = 0; are_names && i < path->value->count; i++)
        are_names = path->value->items[i].type == JSON_STRING;
    return expect(compiler, path, are_names, "an array of field names");
}

static bool compile_pattern(Compiler *compiler, const JsonPath *path, Str source,
                            Pattern **pattern) {
    if (++compiler->patterns > MAX_PATTERNS)
        return refuse(compiler, path, xformat("more than %d patterns", MAX_PATTERNS));
    Error error = {0};
    *pattern = schema_pattern_compile(source, &error);
    return *pattern || refuse(compiler, path, error.message);
}

static void make_room(Clause *clause, size_t count) {
    clause->count = count;
    clause->schemas = xcalloc(count, sizeof(Node *));
    clause->patterns = xcalloc(count, sizeof(Pattern *));
}

static bool compile_each(Compiler *compiler, const JsonPath *path, const Node *node,
                         Clause *clause) {
    const Shape shape = keywords[clause->keyword].shape;
    const Json *all = path->value;
    if (shape == SHAPE_SCHEMA_LIST
            ? !expect(compiler, path, all->type == JSON_ARRAY && all->count, "an array of schemas")
            : !expect(compiler, path, all->type == JSON_OBJECT, "an object"))
        return false;
    make_room(clause, all->count);
    for (size_t i = 0; i < all->count; i++) {
        const JsonPath item = {&all->items[i], path};
        if (shape == SHAPE_PATTERN_MAP &&
            !compile_pattern(compiler, &item, item.value->key, &clause->patterns[i]))
            return false;
        const bool is_names = shape == SHAPE_DEPENDENCY_MAP && item.value->type == JSON_ARRAY;
        if (!is_names)
            clause->schemas[i] = compile_node(compiler, &item, node->resource);
        if (is_names ? !check_names(compiler, &item) : !clause->schemas[i])
            return false;
    }
    return true;
}

static bool compile_clause(Compiler *compiler, const JsonPath *path, const Node *node,
                           Clause *clause) {
    const Json *value = path->value;
    switch (keywords[clause->keyword].shape) {
    case SHAPE_ANY:
        return true;
    case SHAPE_BOOLEAN:
        return expect(compiler, path, value->type == JSON_BOOLEAN, "true or false");
    case SHAPE_NUMBER:
        return expect(compiler, path, value->type == JSON_NUMBER, "a number");
    case SHAPE_DIVISOR:
        return expect(compiler, path, value->type == JSON_NUMBER && decimal_can_divide(value->text),
                      "a number above 0 with at most 18 significant digits");
    case SHAPE_COUNT:
        return compile_count(compiler, path, clause);
    case SHAPE_TYPES:
        return compile_types(compiler, path, clause);
    case SHAPE_VALUES:
        return compile_values(compiler, path, clause);
    case SHAPE_NAMES:
        return check_names(compiler, path);
    case SHAPE_FORMAT:
        clause->format = string_format_find(value->text);
        return expect(compiler, path, value->type == JSON_STRING, "the name of a format");
    case SHAPE_PATTERN:
        make_room(clause, 1);
        return expect(compiler, path, value->type == JSON_STRING, "a regular expression") &&
               compile_pattern(compiler, path, value->text, clause->patterns);
    case SHAPE_REFERENCE:
        make_room(clause, 1);
        return expect(compiler, path, value->type == JSON_STRING, "a URI");
    case SHAPE_SCHEMA:
        make_room(clause, 1);
        clause->schemas[0] = compile_node(compiler, path, node->resource);
        return clause->schemas[0] != NULL;
    default:
        return compile_each(compiler, path, node, clause);
    }
}

// Draft-07 writes a tuple as a list under `items`, and the rest under `additionalItems`.
static void translate_tuple(const Json *members[KEY_COUNT]) {
    if (members[KEY_ITEMS] && members[KEY_ITEMS]->type == JSON_ARRAY &&
        !members[KEY_PREFIX_ITEMS]) {
        members[KEY_PREFIX_ITEMS] = members[KEY_ITEMS];
        members[KEY_ITEMS] = members[KEY_ADDITIONAL_ITEMS];
        members[KEY_ADDITIONAL_ITEMS] = NULL;
    }
}

// Draft-04 and OpenAPI 3.0 write an exclusive bound as `true` beside the number.
static void translate_bound(const Json **bound, const Json **exclusive) {
    if (!*bound || !*exclusive || (*exclusive)->type != JSON_BOOLEAN)
        return;
    const bool is_exclusive = (*exclusive)->boolean;
    *exclusive = is_exclusive ? *bound : NULL;
    if (is_exclusive)
        *bound = NULL;
}

static bool is_in_force(const Compiler *compiler, const Node *node, Keyword keyword) {
    if (is_only_reference(compiler, node))
        return keyword == KEY_REF || keyword == KEY_DEFINITIONS || keyword == KEY_DEFS;
    switch (keyword) {
    case KEY_CONST:
    case KEY_CONTAINS:
    case KEY_PROPERTY_NAMES:
        return compiler->draft >= DRAFT_06;
    case KEY_IF:
    case KEY_THEN:
    case KEY_ELSE:
        return compiler->draft >= DRAFT_07;
    case KEY_PREFIX_ITEMS:
    case KEY_MIN_CONTAINS:
    case KEY_MAX_CONTAINS:
    case KEY_DEPENDENT_REQUIRED:
    case KEY_DEPENDENT_SCHEMAS:
    case KEY_UNEVALUATED_ITEMS:
    case KEY_UNEVALUATED_PROPERTIES:
        return compiler->draft == DRAFT_LATEST;
    default:
        return true;
    }
}

static bool compile_members(Compiler *compiler, const JsonPath *path, Node *node) {
    const Json *members[KEY_COUNT] = {0};
    for (size_t i = 0; i < node->source->count; i++) {
        const Json *member = &node->source->items[i];
        const Keyword keyword = keyword_find(member->key);
        if (keyword < KEY_COUNT)
            members[keyword] = is_in_force(compiler, node, keyword) ? member : NULL;
        else if (!read_directive(compiler, &(JsonPath){member, path}, node))
            return false;
    }
    translate_tuple(members);
    translate_bound(&members[KEY_MINIMUM], &members[KEY_EXCLUSIVE_MINIMUM]);
    translate_bound(&members[KEY_MAXIMUM], &members[KEY_EXCLUSIVE_MAXIMUM]);
    for (Keyword keyword = KEY_TYPE; keyword < KEY_COUNT; keyword++) {
        if (!members[keyword])
            continue;
        Clause clause = {.keyword = keyword, .value = members[keyword]};
        const bool compiled =
            compile_clause(compiler, &(JsonPath){clause.value, path}, node, &clause);
        LIST_PUSH(node->clauses, clause);
        if (!compiled)
            return false;
    }
    return true;
}

static Node *compile_node(Compiler *compiler, const JsonPath *path, const Node *resource) {
    const Json *source = path->value;
    Node *node = node_of(compiler, source);
    if (node)
        return node;
    if (!expect(compiler, path, source->type == JSON_OBJECT || source->type == JSON_BOOLEAN,
                "a schema, which is an object such as {\"type\": \"string\"}"))
        return NULL;
    Node **bucket = bucket_of(compiler, source);
    node = xcalloc(1, sizeof *node);
    *node = (Node){.source = source, .resource = resource, .next_in_bucket = *bucket};
    *bucket = node;
    LIST_PUSH(compiler->schema->nodes, node);
    return read_id(compiler, path, node) && compile_members(compiler, path, node) ? node : NULL;
}

// `*target` stays NULL if the pointer leads nowhere. It may lead under a keyword that we do not
// know, such as OpenAPI's `components`, so what it finds may still need compiling.
static bool follow(Compiler *compiler, const JsonPath *path, const Node *resource, Str pointer,
                   Node **target) {
    if (!pointer.length) {
        *target = compile_node(compiler, path, resource);
        return *target != NULL;
    }
    const Str rest = str_from(pointer, 1);
    const Str step = str_slice(rest, 0, str_find(rest, STR("/")));
    const Json *next = json_path_step(path->value, step);
    return !next ||
           follow(compiler, &(JsonPath){next, path}, resource, str_from(rest, step.length), target);
}

static bool resolve(Compiler *compiler, const Node *node, const Clause *reference) {
    Str uri = reference->value->text;
    Buffer fragment = buffer_make(BUFFER_DERIVED);
    uri_add_decoded(&fragment, split_fragment(&uri));
    char *absolute = uri.length ? uri_resolve(str(node->resource->uri), uri) : NULL;
    const Node *resource = absolute ? find_resource(compiler, absolute) : node->resource;
    bool compiled = true;
    if (resource && *buffer_text(&fragment) == '/')
        compiled = follow(compiler, &(JsonPath){resource->source, NULL}, resource,
                          buffer_str(&fragment), reference->schemas);
    else if (resource)
        reference->schemas[0] = find_anchor(compiler, resource, buffer_str(&fragment));
    // Generators of draft-04 put an `id` on every schema, and still point from the root.
    const Node *root = compiler->schema->nodes.items[0];
    if (compiled && !reference->schemas[0] && !absolute && compiler->draft == DRAFT_04 &&
        *buffer_text(&fragment) == '/')
        compiled = follow(compiler, &(JsonPath){root->source, NULL}, root, buffer_str(&fragment),
                          reference->schemas);
    free(absolute);
    buffer_free(&fragment);
    return compiled &&
           (reference->schemas[0] ||
            FAIL(compiler->error, "bad schema: the $ref \"%.200s\" %s", reference->value->text.data,
                 resource ? "leads nowhere, or to a name that is used twice"
                          : "is remote, or an id that is used twice; copy that schema into $defs"));
}

// `through` is the last reference on the way here.
static bool check_finite(const Compiler *compiler, Node *node, const char *through, size_t depth) {
    if (node->search == NODE_FINITE)
        return true;
    if (node->search == NODE_ON_PATH)
        return FAIL(compiler->error,
                    "bad schema: it refers to itself without end, through the $ref \"%.200s\"",
                    through);
    if (depth > MAX_CHAIN)
        return FAIL(compiler->error, "bad schema: more than %d references in a row", MAX_CHAIN);
    node->search = NODE_ON_PATH;
    for (size_t i = 0; i < node->clauses.count; i++) {
        const Clause *clause = &node->clauses.items[i];
        const char *next = clause->keyword == KEY_REF ? clause->value->text.data : through;
        for (size_t j = 0; keywords[clause->keyword].in_place && j < clause->count; j++)
            if (clause->schemas[j] && !check_finite(compiler, clause->schemas[j], next, depth + 1))
                return false;
    }
    node->search = NODE_FINITE;
    return true;
}

static Draft draft_of(const Json *root) {
    const Str name = str(json_get_string(root, "$schema"));
    if (str_contains(name, STR("/draft-04/")) || str_contains(name, STR("/draft-03/")))
        return DRAFT_04;
    if (str_contains(name, STR("/draft-06/")))
        return DRAFT_06;
    return str_contains(name, STR("/draft-07/")) ? DRAFT_07 : DRAFT_LATEST;
}

static bool compile(Compiler *compiler) {
    const Schema *schema = compiler->schema;
    compiler->draft = draft_of(json_root(schema->document));
    if (!compile_node(compiler, &(JsonPath){json_root(schema->document), NULL}, NULL))
        return false;
    for (size_t i = 0; i < schema->nodes.count; i++) {
        const Clause *reference = node_clause(schema->nodes.items[i], KEY_REF);
        if (reference && !resolve(compiler, schema->nodes.items[i], reference))
            return false;
    }
    for (size_t i = 0; i < schema->nodes.count; i++)
        if (!check_finite(compiler, schema->nodes.items[i], "", 0))
            return false;
    return true;
}

Schema *schema_compile(Str text, Error *error) {
    if (text.length > SCHEMA_MAX_BYTES) {
        error_set(error, "bad schema: it is larger than %zu KiB", SCHEMA_MAX_BYTES / KIB);
        return NULL;
    }
    JsonDocument *document = json_parse(text, error);
    if (!document) {
        if (error)
            error_set(error, "the schema is not JSON: %s", error->message);
        return NULL;
    }
    Schema *schema = xcalloc(1, sizeof *schema);
    schema->document = document;
    Compiler compiler = {.schema = schema, .bucket_count = text.length / 16 + 1, .error = error};
    compiler.buckets = xcalloc(compiler.bucket_count, sizeof(Node *));
    const bool compiled = compile(&compiler);
    free((void *)compiler.buckets);
    free(compiler.names.items);
    if (compiled)
        return schema;
    schema_free(schema);
    return NULL;
}
