#include "net/libmicrohttpd.h"

#include <pthread.h>

static Libmicrohttpd functions;

static void load(void) {
#define SYMBOL(name) LIBRARY_SYMBOL(functions, name),
    static const LibrarySymbol symbols[] = {LIBMICROHTTPD_FUNCTIONS(SYMBOL)};
    library_require("microhttpd", 12, symbols, COUNT(symbols));
}

const Libmicrohttpd *libmicrohttpd(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return &functions;
}
