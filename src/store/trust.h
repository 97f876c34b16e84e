// Workspaces that the user trusts for good, each with one server.
#pragma once

#include "store/store.h"

typedef struct {
    const char *workspace; // absolute, with no links in it
    const char *origin;    // such as http://127.0.0.1:1234
} TrustKey;

// False too if the log cannot be read.
bool trust_is_stored(Store *store, TrustKey key);
bool trust_store(Store *store, TrustKey key, Error *error);
// With every server.
bool trust_forget(Store *store, const char *workspace, Error *error);
