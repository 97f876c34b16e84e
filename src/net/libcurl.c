#include "net/libcurl.h"

#include <pthread.h>

static Libcurl functions;

static void load(void) {
#define SYMBOL(name) LIBRARY_SYMBOL(functions, name),
    static const LibrarySymbol symbols[] = {LIBCURL_FUNCTIONS(SYMBOL)};
    library_require("curl", 4, symbols, COUNT(symbols));
}

const Libcurl *libcurl(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return &functions;
}
