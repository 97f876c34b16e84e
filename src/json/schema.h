// JSON Schema 2020-12.
#pragma once

#include "json/json.h"

typedef struct Schema Schema;

typedef enum {
    FAULT_NONE,
    FAULT_SYNTAX,
    FAULT_TYPE,
    FAULT_MISSING,
    FAULT_EXTRA,
    FAULT_CONSTRAINT,
    FAULT_CUT_OFF,
    FAULT_EMPTY,
} FaultKind;

typedef struct {
    FaultKind kind;
    char *place;   // a JSON pointer; for FAULT_EXTRA that of the extra member itself
    char *message; // such as `expected an integer, got "twenty one"`
} Fault;

typedef LIST(Fault) Faults;

// "syntax", "type", "missing", "extra", "constraint", "cut off" or "empty".
const char *fault_kind_name(FaultKind kind);
// Each as `place: message`. The caller frees the result.
char *faults_join(const Faults *faults, const char *separator);
void faults_free(Faults *faults);

// A schema that is wrong, unsupported or refers to itself without end is an error.
Schema *schema_compile(Str text, Error *error);
// The short form, "name:string,age:integer": every field is required and others are refused.
Schema *schema_from_fields(Str fields, Error *error);
void schema_free(Schema *schema);
const Json *schema_json(const Schema *schema);

// `faults` may be NULL. A value that cannot be decided within the limits is invalid.
bool schema_validate(const Schema *schema, const Json *value, Faults *faults);
