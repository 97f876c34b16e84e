// Whole files, and where chaperone keeps its own. Errors name the path.
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/path.h"

// These append to `out`. Passing its limit is an error.
bool file_read_descriptor(int descriptor, const char *name, Buffer *out, Error *error);
bool file_read(const char *path, Buffer *out, Error *error);
// Decoded by text_decode, with each CRLF as a newline.
bool file_read_text(const char *path, Buffer *out, Error *error);

// False, with errno set, unless all of it was written.
bool file_write_descriptor(int descriptor, Str bytes);
// Replaces the file in one step, so that a failure leaves the old one. A new file has mode 0600.
bool file_replace(const char *path, Str bytes, Error *error);
// Makes the folders above `path`, with mode 0700.
bool file_make_parents(const char *path, Error *error);

// The caller frees these.
char *file_config_path(const char *name); // in $XDG_CONFIG_HOME/chaperone
char *file_data_path(const char *name);   // in $XDG_DATA_HOME/chaperone
char *file_cache_path(const char *name);  // in $XDG_CACHE_HOME/chaperone
