#include "net/libcurl.h"

#include <pthread.h>

static Libcurl functions;

// GnuTLS's own hook. libcurl may bring GnuTLS in only for LDAP and RTMP, and starts it itself where
// it is for HTTPS, so it need not spend half a millisecond as it is loaded.
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((visibility("default"))) int _gnutls_global_init_skip(void);
int _gnutls_global_init_skip(void) {
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier)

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
