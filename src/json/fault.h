// What is wrong with a structured output, in words that a model can act on.
#pragma once

#include "base/memory.h"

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
    char *path;    // a JSON pointer; for FAULT_EXTRA that of the extra member itself
    char *message; // such as `expected an integer, got "twenty one"`
} Fault;

typedef LIST(Fault) Faults;

// "syntax", "type", "missing", "extra", "constraint", "cut off" or "empty".
const char *fault_kind_name(FaultKind kind);
// As `place: message`, or the message alone if it is about the whole value. The caller frees it.
char *fault_describe(const Fault *fault);
// A fault of the output as a whole.
void faults_add(Faults *faults, FaultKind kind, const char *message);
// Each as fault_describe has it. The caller frees the result.
char *faults_join(const Faults *faults, const char *separator);
void faults_free(Faults *faults);
