// Credentials that follow a secret's name in any form but a plain assignment: `--password VALUE`,
// `define('API_KEY', 'VALUE')`, "the password is VALUE", or `name: DB_PASSWORD` and `value: VALUE`.
// The form says less, so the value must say more: it is random, or a word with a digit.
#pragma once

#include "guard/content/credentials.h"

// Adds the one that starts at `at`, which is not 0, and returns whether there was one.
bool labelled_secret_at(Str text, size_t at, TextRanges *found);
