// Which network addresses belong to the public internet.
#pragma once

#include <stdbool.h>

// `address` is numeric, such as "192.0.2.1" or "2001:db8::1". False for loopback, private,
// link-local and other special ones, for IPv6 forms that wrap one, and for what is no address.
bool address_is_public(const char *address);
