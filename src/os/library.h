// Shared libraries that only some runs need, loaded on first use so that start-up stays quick.
#pragma once

#include "base/error.h"

typedef struct {
    const char *name;
    void *pointer; // the address of the function pointer to fill in
} LibrarySymbol;

// For a table of function pointers, each declared as LIBRARY_FUNCTION(zip_open).
#define LIBRARY_FUNCTION(name) __typeof__(name) *name /* NOLINT(bugprone-macro-parentheses) */
#define LIBRARY_MEMBER(name) LIBRARY_FUNCTION(name);
#define LIBRARY_SYMBOL(table, name)                                                                \
    { #name, (void *)&(table).name }

// Loads version `version` of lib`name`, which then stays loaded, and fills in the symbols.
bool library_load(const char *name, int version, const LibrarySymbol *symbols, size_t count,
                  Error *error);
// The same for one that there is no going on without: a failure ends the program.
void library_require(const char *name, int version, const LibrarySymbol *symbols, size_t count);
