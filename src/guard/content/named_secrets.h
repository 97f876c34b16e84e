// Credentials that are known by their setting's name, such as DB_PASSWORD, and not by their shape.
// Each finder adds the one that it finds at `at`, and returns whether it did.
#pragma once

#include "guard/content/credentials.h"

// A password may be any word. A token or key is long and random.
typedef enum { NAME_PLAIN, NAME_KEY, NAME_TOKEN, NAME_PASSWORD } SecretName;

// `name` is at most LONGEST_NAME bytes.
SecretName secret_name_kind(Str name);

// Whether the text ends in "password" in another language, or in words of SQL or a shell that
// come before one.
bool secret_name_ends_in_phrase(Str text);

// `at` is at a "=" or ":".
bool named_secret_in_assignment(Str text, size_t at, TextRanges *found);
// As in <password>value</password>, or "login me password value" in a .netrc.
bool named_secret_after_word(Str text, size_t at, TextRanges *found);
// A value at `at` that is random or like a password, and follows a secret's name in any other way:
// `--password VALUE`, `define('API_KEY', 'VALUE')`, a table's cell, or `name: DB_PASSWORD` and then
// `value: VALUE`.
bool named_secret_in_value(Str text, size_t at, TextRanges *found);
