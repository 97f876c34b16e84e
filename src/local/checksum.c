#include "local/checksum.h"

#include <openssl/evp.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/str.h"
#include "os/library.h"

enum { GIT_ID_DIGITS = 40 };

static struct {
    LIBRARY_FUNCTION(EVP_MD_CTX_new);
    LIBRARY_FUNCTION(EVP_MD_CTX_free);
    LIBRARY_FUNCTION(EVP_DigestInit);
    LIBRARY_FUNCTION(EVP_DigestUpdate);
    LIBRARY_FUNCTION(EVP_DigestFinal);
    LIBRARY_FUNCTION(EVP_sha1);
    LIBRARY_FUNCTION(EVP_sha256);
} crypto;

bool checksum_prepare(Error *error) {
    const LibrarySymbol symbols[] = {
        LIBRARY_SYMBOL(crypto, EVP_MD_CTX_new),  LIBRARY_SYMBOL(crypto, EVP_MD_CTX_free),
        LIBRARY_SYMBOL(crypto, EVP_DigestInit),  LIBRARY_SYMBOL(crypto, EVP_DigestUpdate),
        LIBRARY_SYMBOL(crypto, EVP_DigestFinal), LIBRARY_SYMBOL(crypto, EVP_sha1),
        LIBRARY_SYMBOL(crypto, EVP_sha256),
    };
    return crypto.EVP_sha256 ||
           library_load("crypto", OPENSSL_SHLIB_VERSION, symbols, COUNT(symbols), error);
}

static bool start_git_blob(EVP_MD_CTX *digest, int descriptor) {
    struct stat file;
    if (fstat(descriptor, &file) != 0 || !crypto.EVP_DigestInit(digest, crypto.EVP_sha1()))
        return false;
    char *header = xformat("blob %lld", (long long)file.st_size);
    const bool ok = crypto.EVP_DigestUpdate(digest, header, strlen(header) + 1);
    free(header);
    return ok;
}

static bool add_file(EVP_MD_CTX *digest, int descriptor, const atomic_bool *stop) {
    char block[64 * KIB];
    for (off_t at = 0; !*stop;) {
        const ssize_t length = pread(descriptor, block, sizeof block, at);
        if (length <= 0 || !crypto.EVP_DigestUpdate(digest, block, (size_t)length))
            return length == 0;
        at += length;
    }
    return false;
}

bool checksum_matches(int descriptor, const char *wanted, const atomic_bool *stop) {
    EVP_MD_CTX *digest = crypto.EVP_MD_CTX_new();
    unsigned char bytes[EVP_MAX_MD_SIZE];
    unsigned length = 0;
    const bool has_started =
        digest &&
        (strlen(wanted) == GIT_ID_DIGITS ? start_git_blob(digest, descriptor)
                                         : crypto.EVP_DigestInit(digest, crypto.EVP_sha256()) == 1);
    const bool ok = has_started && add_file(digest, descriptor, stop) &&
                    crypto.EVP_DigestFinal(digest, bytes, &length);
    crypto.EVP_MD_CTX_free(digest);
    char found[2 * EVP_MAX_MD_SIZE + 1] = "";
    for (size_t i = 0; i < length; i++)
        snprintf(found + 2 * i, 3, "%02x", bytes[i]);
    return ok && strcasecmp(found, wanted) == 0;
}
