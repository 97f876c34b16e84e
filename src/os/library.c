#include "os/library.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#ifdef __APPLE__
#define LIBRARY_FILE "lib%s.%d.dylib"
#else
#define LIBRARY_FILE "lib%s.so.%d"
#endif

bool library_load(const char *name, int version, const LibrarySymbol *symbols, size_t count,
                  Error *error) {
    char *file = xformat(LIBRARY_FILE, name, version);
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    free(file);
    if (!library)
        return FAIL(error, "cannot load lib%s, which must be installed: %s", name, dlerror());
    for (size_t i = 0; i < count; i++) {
        void *address = dlsym(library, symbols[i].name);
        if (!address)
            return FAIL(error, "lib%s is too old: it lacks %s", name, symbols[i].name);
        memcpy(symbols[i].pointer, (const void *)&address, sizeof address);
    }
    return true;
}

void library_require(const char *name, int version, const LibrarySymbol *symbols, size_t count) {
    Error error = {0};
    if (library_load(name, version, symbols, count, &error))
        return;
    fprintf(stderr, "chaperone: %s\n", error.message);
    _Exit(EXIT_FAILURE);
}
