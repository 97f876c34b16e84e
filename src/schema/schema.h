// JSON Schema 2020-12, and the older drafts that a schema may name.
#pragma once

#include "json/fault.h"
#include "json/json.h"

#define SCHEMA_MAX_BYTES MIB
enum { SCHEMA_MAX_FAULTS = 32 };

typedef struct Schema Schema;

// A schema that is wrong, unsupported or refers to itself without end is an error.
Schema *schema_compile(Str text, Error *error);
Schema *schema_compile_json(const Json *value, Error *error);
// What a user gives as a schema: JSON Schema, or a map of field names to the short form's types,
// such as {"name": "string"}, which as JSON Schema would let everything pass.
Schema *schema_from_json(const Json *value, Error *error);
// The short form, "name:string,age:integer": every field is required and others are refused.
Schema *schema_from_fields(Str fields, Error *error);
// For a schema that a person wrote, in which a misspelt keyword is an error too: JSON as for
// schema_from_json, or as an argument also the short form.
Schema *schema_from_text(Str text, Error *error);
Schema *schema_from_argument(Str text, Error *error);
// False if an unknown keyword is most likely a slip for a real one.
bool schema_check_spelling(const Schema *schema, Error *error);
void schema_free(Schema *schema);
const Json *schema_json(const Schema *schema);
// The schema in words for a model, as "an object, with these fields:" and a line for each. NULL if
// words would leave out some of it, as with recursion or conditions. The caller frees it.
char *schema_outline(const Schema *schema);

typedef enum { FIT_NO, FIT_YES, FIT_UNDECIDED } Fit;

// `faults` may be NULL. Unless the value fits, it gains at least one.
Fit schema_fit(const Schema *schema, const Json *value, Faults *faults);
// The same, where a value that cannot be decided within the limits is invalid.
bool schema_validate(const Schema *schema, const Json *value, Faults *faults);
// The same, with the faults in an error that calls the value `name`.
bool schema_require(const Schema *schema, const Json *value, const char *name, Error *error);
