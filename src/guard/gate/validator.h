// The checks that a rule's `arg_validators` make on one value.
#pragma once

#include "guard/gate/gate.h"

// NULL if the value passes. Otherwise the key that refused it, such as "safe_path", and `error`
// says why in words that follow the argument's name. A list passes if each item does. `passed`,
// unless NULL, gains a few words for each check that held. Only safe_path needs the world.
const char *validator_check(const Validator *validator, const Json *value, const GateWorld *world,
                            Strings *passed, Error *error);
// The host that the checks judge in a NUL-terminated URL. False unless it has only one reading.
bool validator_url_host(Str url, Str *host);
