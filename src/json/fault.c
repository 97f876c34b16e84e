#include "json/fault.h"

#include "base/str.h"

const char *fault_kind_name(FaultKind kind) {
    static const char *const names[] = {
        [FAULT_NONE] = "none",       [FAULT_SYNTAX] = "syntax", [FAULT_TYPE] = "type",
        [FAULT_MISSING] = "missing", [FAULT_EXTRA] = "extra",   [FAULT_CONSTRAINT] = "constraint",
        [FAULT_CUT_OFF] = "cut off", [FAULT_EMPTY] = "empty",
    };
    return names[kind];
}

char *fault_describe(const Fault *fault) {
    return xformat("%s%s%s", fault->path, *fault->path ? ": " : "", fault->message);
}

void faults_add(Faults *faults, FaultKind kind, const char *message) {
    LIST_PUSH(*faults, (Fault){kind, xstrdup(""), xstrdup(message)});
}

char *faults_join(const Faults *faults, const char *separator) {
    Strings lines = {0};
    for (size_t i = 0; i < faults->count; i++)
        LIST_PUSH(lines, fault_describe(&faults->items[i]));
    char *joined = strings_join(&lines, separator);
    strings_free(&lines);
    return joined;
}

void faults_free(Faults *faults) {
    for (size_t i = 0; i < faults->count; i++) {
        free(faults->items[i].path);
        free(faults->items[i].message);
    }
    free(faults->items);
    *faults = (Faults){0};
}
