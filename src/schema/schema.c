#include "schema/schema.h"

#include "schema/keyword.h"

static void free_clause(Clause *clause) {
    for (size_t i = 0; i < clause->count; i++)
        pattern_free(clause->patterns[i]);
    free((void *)clause->patterns);
    free((void *)clause->schemas);
    free((void *)clause->sorted);
}

void schema_free(Schema *schema) {
    if (!schema)
        return;
    for (size_t i = 0; i < schema->nodes.count; i++) {
        Node *node = schema->nodes.items[i];
        for (size_t j = 0; j < node->clauses.count; j++)
            free_clause(&node->clauses.items[j]);
        free(node->clauses.items);
        free(node->uri);
        free(node);
    }
    free((void *)schema->nodes.items);
    json_free(schema->document);
    free(schema);
}

const Json *schema_json(const Schema *schema) {
    return json_root(schema->document);
}

Schema *schema_compile_json(const Json *value, Error *error) {
    Buffer text = buffer_make(BUFFER_DERIVED);
    json_write(&text, value);
    Schema *schema = schema_compile(buffer_str(&text), error);
    buffer_free(&text);
    return schema;
}

bool schema_require(const Schema *schema, const Json *value, const char *name, Error *error) {
    Faults faults = {0};
    if (schema_validate(schema, value, &faults))
        return true;
    char *reasons = faults_join(&faults, "; ");
    error_set(error, "%s does not fit the schema: %s", name, reasons);
    free(reasons);
    faults_free(&faults);
    return false;
}
