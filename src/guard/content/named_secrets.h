// Credentials that are known by their setting's name, such as DB_PASSWORD, and not by their shape.
// Each finder adds the one that it finds at `at`, and returns whether it did.
#pragma once

#include "guard/content/credentials.h"

// `at` is at a "=" or ":".
bool named_secret_in_assignment(Str text, size_t at, TextRanges *found);
// As in <password>value</password>, or "login me password value" in a .netrc.
bool named_secret_after_word(Str text, size_t at, TextRanges *found);
