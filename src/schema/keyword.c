#include "schema/keyword.h"

enum {
    NUMBERS = 1 << JSON_NUMBER,
    STRINGS = 1 << JSON_STRING,
    ARRAYS = 1 << JSON_ARRAY,
    OBJECTS = 1 << JSON_OBJECT,
};

const KeywordInfo keywords[KEY_COUNT] = {
    [KEY_TYPE] = {"type", SHAPE_TYPES, TYPE_ANY, false},
    [KEY_CONST] = {"const", SHAPE_ANY, TYPE_ANY, false},
    [KEY_ENUM] = {"enum", SHAPE_VALUES, TYPE_ANY, false},
    [KEY_MINIMUM] = {"minimum", SHAPE_NUMBER, NUMBERS, false},
    [KEY_MAXIMUM] = {"maximum", SHAPE_NUMBER, NUMBERS, false},
    [KEY_EXCLUSIVE_MINIMUM] = {"exclusiveMinimum", SHAPE_NUMBER, NUMBERS, false},
    [KEY_EXCLUSIVE_MAXIMUM] = {"exclusiveMaximum", SHAPE_NUMBER, NUMBERS, false},
    [KEY_MULTIPLE_OF] = {"multipleOf", SHAPE_DIVISOR, NUMBERS, false},
    [KEY_MIN_LENGTH] = {"minLength", SHAPE_COUNT, STRINGS, false},
    [KEY_MAX_LENGTH] = {"maxLength", SHAPE_COUNT, STRINGS, false},
    [KEY_FORMAT] = {"format", SHAPE_FORMAT, STRINGS, false},
    [KEY_PATTERN] = {"pattern", SHAPE_PATTERN, STRINGS, false},
    [KEY_MIN_ITEMS] = {"minItems", SHAPE_COUNT, ARRAYS, false},
    [KEY_MAX_ITEMS] = {"maxItems", SHAPE_COUNT, ARRAYS, false},
    [KEY_PREFIX_ITEMS] = {"prefixItems", SHAPE_SCHEMA_LIST, ARRAYS, false},
    [KEY_ITEMS] = {"items", SHAPE_SCHEMA, ARRAYS, false},
    [KEY_ADDITIONAL_ITEMS] = {"additionalItems", SHAPE_SCHEMA, 0, false},
    [KEY_CONTAINS] = {"contains", SHAPE_SCHEMA, ARRAYS, false},
    [KEY_MIN_CONTAINS] = {"minContains", SHAPE_COUNT, 0, false},
    [KEY_MAX_CONTAINS] = {"maxContains", SHAPE_COUNT, 0, false},
    [KEY_UNIQUE_ITEMS] = {"uniqueItems", SHAPE_BOOLEAN, ARRAYS, false},
    [KEY_REQUIRED] = {"required", SHAPE_NAMES, OBJECTS, false},
    [KEY_MIN_PROPERTIES] = {"minProperties", SHAPE_COUNT, OBJECTS, false},
    [KEY_MAX_PROPERTIES] = {"maxProperties", SHAPE_COUNT, OBJECTS, false},
    [KEY_PROPERTIES] = {"properties", SHAPE_SCHEMA_MAP, OBJECTS, false},
    [KEY_PATTERN_PROPERTIES] = {"patternProperties", SHAPE_PATTERN_MAP, OBJECTS, false},
    [KEY_ADDITIONAL_PROPERTIES] = {"additionalProperties", SHAPE_SCHEMA, OBJECTS, false},
    [KEY_PROPERTY_NAMES] = {"propertyNames", SHAPE_SCHEMA, OBJECTS, false},
    [KEY_DEPENDENT_REQUIRED] = {"dependentRequired", SHAPE_DEPENDENCY_MAP, OBJECTS, true},
    [KEY_DEPENDENT_SCHEMAS] = {"dependentSchemas", SHAPE_SCHEMA_MAP, OBJECTS, true},
    [KEY_DEPENDENCIES] = {"dependencies", SHAPE_DEPENDENCY_MAP, OBJECTS, true},
    [KEY_REF] = {"$ref", SHAPE_REFERENCE, TYPE_ANY, true},
    [KEY_ALL_OF] = {"allOf", SHAPE_SCHEMA_LIST, TYPE_ANY, true},
    [KEY_ANY_OF] = {"anyOf", SHAPE_SCHEMA_LIST, TYPE_ANY, true},
    [KEY_ONE_OF] = {"oneOf", SHAPE_SCHEMA_LIST, TYPE_ANY, true},
    [KEY_NOT] = {"not", SHAPE_SCHEMA, TYPE_ANY, true},
    [KEY_IF] = {"if", SHAPE_SCHEMA, TYPE_ANY, true},
    [KEY_THEN] = {"then", SHAPE_SCHEMA, 0, true},
    [KEY_ELSE] = {"else", SHAPE_SCHEMA, 0, true},
    [KEY_UNEVALUATED_ITEMS] = {"unevaluatedItems", SHAPE_SCHEMA, ARRAYS, false},
    [KEY_UNEVALUATED_PROPERTIES] = {"unevaluatedProperties", SHAPE_SCHEMA, OBJECTS, false},
    [KEY_DEFS] = {"$defs", SHAPE_SCHEMA_MAP, 0, false},
    [KEY_DEFINITIONS] = {"definitions", SHAPE_SCHEMA_MAP, 0, false},
};

static const struct {
    const char *name, *words;
    unsigned bit;
} type_names[] = {
    {"string", "a string", STRINGS},  {"integer", "an integer", TYPE_INTEGER},
    {"number", "a number", NUMBERS},  {"boolean", "a boolean", 1 << JSON_BOOLEAN},
    {"object", "an object", OBJECTS}, {"array", "an array", ARRAYS},
    {"null", "null", 1 << JSON_NULL},
};

Keyword keyword_find(Str name) {
    Keyword keyword = KEY_TYPE;
    while (keyword < KEY_COUNT && !(name.length && *name.data == *keywords[keyword].name &&
                                    str_is(name, keywords[keyword].name)))
        keyword++;
    return keyword;
}

unsigned keyword_type(Str name) {
    for (size_t i = 0; i < COUNT(type_names); i++)
        if (str_is(name, type_names[i].name))
            return type_names[i].bit;
    return 0;
}

void keyword_describe_types(unsigned types, Strings *words) {
    for (size_t i = 0; i < COUNT(type_names); i++)
        if ((types & type_names[i].bit) && !strings_has(words, str(type_names[i].words)))
            strings_add(words, str(type_names[i].words));
}

int keyword_compare_values(const void *a, const void *b) {
    return json_compare(*(const Json *const *)a, *(const Json *const *)b);
}
