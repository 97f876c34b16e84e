// Where a URL leads.
#pragma once

#include <stdbool.h>

// A URL's scheme, host and port, for the caller to free. NULL if it is no URL.
char *url_origin(const char *address);
// Whether two URLs have the same scheme, host and port.
bool url_same_origin(const char *a, const char *b);
// Whether a URL's host, such as "localhost", "127.0.0.1" or "[::1]", names this machine.
bool url_host_is_loopback(const char *host);
