// As much of RFC 3986 as `$id` and `$ref` need. They are names here: nothing is ever fetched.
#pragma once

#include "base/buffer.h"

// The length of the scheme with its colon, or 0.
size_t uri_scheme_length(Str uri);
// Neither has a fragment. The caller frees the result.
char *uri_resolve(Str base, Str reference);
// The byte of the escape, such as %2F, that starts `text`; or -1.
int uri_escape(Str text);
void uri_add_decoded(Buffer *out, Str text);
