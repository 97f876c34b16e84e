// Whether the name of a setting or a column says that it holds a secret.
#pragma once

#include "base/str.h"

// A password may be any word. A token or key is long and random.
typedef enum { NAME_PLAIN, NAME_KEY, NAME_TOKEN, NAME_PASSWORD } SecretName;

// `name` is at most LONGEST_NAME bytes.
SecretName secret_name_kind(Str name);

// Whether the text ends in "password" in another language, or in words of SQL or a shell that
// come before one.
bool secret_name_ends_in_phrase(Str text);
