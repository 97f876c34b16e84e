// Finds credentials in a text: private keys, tokens of known shapes, the values of settings that
// are named as secrets, the cells of such columns, and passwords in URLs. Code, hashes and examples
// are none.
#pragma once

#include "base/str.h"

typedef struct {
    size_t start, end;
} TextRange;

typedef LIST(TextRange) TextRanges;

// Appends them in order. None overlaps another or spans a line break.
void credentials_find(Str text, TextRanges *found);
// Whether a credential is so unlike a word that it can be masked wherever it stands.
bool credential_is_distinctive(Str value);
