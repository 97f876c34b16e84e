// The tokens with which chat templates mark turns and roles. A server may read them as such
// wherever they stand, so a document that holds one could pose as the system or the user.
#pragma once

#include "guard/scan/lookahead.h"

// The bytes that they start with.
#define TEMPLATE_TOKEN_BYTES "<[]\xE2"

// Moves past the token at the place, if there is one.
bool template_token_take(Lookahead *scan);
