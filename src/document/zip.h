// Reading the files in a zip archive that is in memory, with a limit on what they unpack to.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define ZIP_UNPACKED_LIMIT (256 * MIB) // for all that is read from one archive

typedef struct Zip Zip;

bool zip_has_signature(Str bytes);
// `bytes` must outlive the archive.
Zip *zip_from_bytes(Str bytes, Error *error);
void zip_free(Zip *zip);

// Names are compared ignoring case.
bool zip_has_file(const Zip *zip, const char *name);
// Appends the file. Passing the limit of `out` is an error too.
bool zip_read_file(Zip *zip, const char *name, Buffer *out, Error *error);
