// Where a server's API is, from the URL that a user gave.
#pragma once

#include "base/error.h"

typedef struct {
    char *root;  // above the API, where a server keeps paths of its own
    char *api;   // such as http://127.0.0.1:1234/v1
    char *query; // "" or "?...", for the end of every request's URL
    char *shown; // without a password or a query
    bool is_loopback;
} Address;

bool address_parse(const char *url, Address *address, Error *error);
void address_free(Address *address);
// Whether two URLs, as users write them, name one server. localhost is 127.0.0.1.
bool address_same_origin(const char *a, const char *b);
