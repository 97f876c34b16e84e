#include "document/zip.h"

#include <zip.h>

#include "os/library.h"

struct Zip {
    zip_t *archive;
    size_t unpacked;
};

static struct {
    LIBRARY_FUNCTION(zip_source_buffer_create);
    LIBRARY_FUNCTION(zip_source_free);
    LIBRARY_FUNCTION(zip_open_from_source);
    LIBRARY_FUNCTION(zip_discard);
    LIBRARY_FUNCTION(zip_name_locate);
    LIBRARY_FUNCTION(zip_fopen);
    LIBRARY_FUNCTION(zip_fread);
    LIBRARY_FUNCTION(zip_fclose);
    LIBRARY_FUNCTION(zip_strerror);
} libzip;

static bool load(Error *error) {
    const LibrarySymbol symbols[] = {
        LIBRARY_SYMBOL(libzip, zip_source_buffer_create),
        LIBRARY_SYMBOL(libzip, zip_source_free),
        LIBRARY_SYMBOL(libzip, zip_open_from_source),
        LIBRARY_SYMBOL(libzip, zip_discard),
        LIBRARY_SYMBOL(libzip, zip_name_locate),
        LIBRARY_SYMBOL(libzip, zip_fopen),
        LIBRARY_SYMBOL(libzip, zip_fread),
        LIBRARY_SYMBOL(libzip, zip_fclose),
        LIBRARY_SYMBOL(libzip, zip_strerror),
    };
    // Debian 12 and Ubuntu 24.04 call the same interface version 4.
    return library_load("zip", 5, symbols, COUNT(symbols), NULL) ||
           library_load("zip", 4, symbols, COUNT(symbols), error);
}

bool zip_has_signature(Str bytes) {
    return str_starts(bytes, STR("PK\3\4"));
}

Zip *zip_from_bytes(Str bytes, Error *error) {
    if (!load(error))
        return NULL;
    zip_source_t *source = libzip.zip_source_buffer_create(bytes.data, bytes.length, 0, NULL);
    zip_t *archive = source ? libzip.zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive) {
        libzip.zip_source_free(source);
        error_set(error, "it is damaged or cut short");
        return NULL;
    }
    Zip *zip = xcalloc(1, sizeof *zip);
    zip->archive = archive;
    return zip;
}

void zip_free(Zip *zip) {
    if (zip)
        libzip.zip_discard(zip->archive);
    free(zip);
}

// The exact name is found by a hash, and any other by a search.
static zip_flags_t flags_for(const Zip *zip, const char *name) {
    return libzip.zip_name_locate(zip->archive, name, 0) >= 0 ? 0 : ZIP_FL_NOCASE;
}

bool zip_has_file(const Zip *zip, const char *name) {
    return libzip.zip_name_locate(zip->archive, name, flags_for(zip, name)) >= 0;
}

// The sizes in the archive's directory may be false, so only what comes out is counted.
static bool unpack(Zip *zip, zip_file_t *file, const char *name, Buffer *out, Error *error) {
    char block[64 * KIB];
    for (zip_int64_t length; (length = libzip.zip_fread(file, block, sizeof block)) != 0;) {
        if (length < 0)
            return FAIL(error, "%s in it is damaged", name);
        zip->unpacked += (size_t)length;
        if (zip->unpacked > ZIP_UNPACKED_LIMIT)
            return FAIL(error, "it unpacks to more than the limit of %zu MiB",
                        ZIP_UNPACKED_LIMIT / MIB);
        if (!buffer_add(out, (Str){block, (size_t)length}))
            return FAIL(error, "%s in it unpacks to more than the limit of %zu MiB", name,
                        out->limit / MIB);
    }
    return true;
}

bool zip_read_file(Zip *zip, const char *name, Buffer *out, Error *error) {
    zip_file_t *file = libzip.zip_fopen(zip->archive, name, flags_for(zip, name));
    if (!file)
        return FAIL(error, "cannot unpack %s from it: %s", name, libzip.zip_strerror(zip->archive));
    const bool ok = unpack(zip, file, name, out, error);
    libzip.zip_fclose(file);
    return ok;
}
