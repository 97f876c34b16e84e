// The encoding that a document names for itself.
#pragma once

#include "base/error.h"
#include "base/str.h"

// These give a name for text_decode, which the caller frees, or NULL if none is declared.
char *charset_of_content_type(const char *type);
// From a <meta> or an XML declaration near the start.
char *charset_of_markup(Str bytes);
// For the value of --encoding, which may be NULL. A name that iconv does not know is an error.
bool charset_check(const char *name, Error *error);
